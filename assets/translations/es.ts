<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>tutor</name>
  <message>
   <source>(spoken)</source>
   <translation>(de voz)</translation>
  </message>
  <message>
   <source>/{0}/ as in “{1}”</source>
   <translation>/{0}/ como en “{1}”</translation>
  </message>
  <message>
   <source>? Skipped or unclear this time: {0}</source>
   <translation>? Omitido o poco claro esta vez: {0}</translation>
  </message>
  <message>
   <source>A PDF for each student…</source>
   <translation>Un PDF por estudiante…</translation>
  </message>
  <message>
   <source>A PDF for the class…</source>
   <translation>Un PDF de la clase…</translation>
  </message>
  <message>
   <source>A class list may have {0} lines. Import one class at a time.</source>
   <translation>Una lista de clase puede tener hasta {0} líneas. Importa una clase a la vez.</translation>
  </message>
  <message>
   <source>A fall and then a rise says "but": you have a doubt, or you disagree gently.</source>
   <translation>Bajar y luego subir dice “pero”: tienes una duda o no estás del todo de acuerdo.</translation>
  </message>
  <message>
   <source>A fall says that you are sure, and that there is no more to say.</source>
   <translation>Bajar el tono dice que no tienes dudas y que no hay más que decir.</translation>
  </message>
  <message>
   <source>A few common words do not follow the rule of their ending: LUnatic, TOFfee.</source>
   <translation>Unas pocas palabras comunes no siguen la regla de su terminación: LUnatic, TOFfee.</translation>
  </message>
  <message>
   <source>A learning platform takes one class at a time. Choose one.</source>
   <translation>Una plataforma educativa acepta una clase a la vez. Elige una.</translation>
  </message>
  <message>
   <source>A new PIN opens your homework. Your own practice stays locked with the old one.</source>
   <translation>Un PIN nuevo abre tus tareas. Tu práctica personal sigue bloqueada con el anterior.</translation>
  </message>
  <message>
   <source>A note to the learners, if any</source>
   <translation>Mensaje para estudiantes (opcional)</translation>
  </message>
  <message>
   <source>A number chooses the stressed syllable.</source>
   <translation>Un número elige la sílaba fuerte.</translation>
  </message>
  <message>
   <source>A recording may last {0} minutes. Record a shorter part.</source>
   <translation>Una grabación puede durar hasta {0} minutos. Graba una parte más corta.</translation>
  </message>
  <message>
   <source>A recording of someone who says this text. It becomes the model.</source>
   <translation>Una grabación de alguien que dice este texto. Será el modelo.</translation>
  </message>
  <message>
   <source>A second beat after the stress</source>
   <translation>Un acento menor después</translation>
  </message>
  <message>
   <source>A second beat before the stress</source>
   <translation>Un acento menor antes</translation>
  </message>
  <message>
   <source>A syllable of “{0}” is missing. Listen to the model voice.</source>
   <translation>Falta una sílaba de “{0}”. Escucha la voz modelo.</translation>
  </message>
  <message>
   <source>A take of “{0}” was cut off. What you had read is saved.</source>
   <translation>Un intento de “{0}” se cortó. Lo que leíste está guardado.</translation>
  </message>
  <message>
   <source>A teacher can give you a new PIN. At home, the learner's guide says what to do.</source>
   <translation>Tu docente puede darte un PIN nuevo. En casa, la guía para estudiantes explica qué hacer.</translation>
  </message>
  <message>
   <source>A whole folder…</source>
   <translation>Una carpeta entera…</translation>
  </message>
  <message>
   <source>A word list may have {0} rows. Split this one.</source>
   <translation>Una lista puede tener hasta {0} filas. Divide esta lista.</translation>
  </message>
  <message>
   <source>A worksheet for voice memos…</source>
   <translation>Una hoja de trabajo para audios…</translation>
  </message>
  <message>
   <source>A zigzag in the throat means that your voice is on.</source>
   <translation>Un zigzag en la garganta indica que la voz vibra.</translation>
  </message>
  <message>
   <source>A, the, of, to and for are short and light: "uh", "thuh", "uhv", "tuh", "fer".</source>
   <translation>A, the, of, to y for son cortas y suaves: “uh”, “thuh”, “uhv”, “tuh”, “fer”.</translation>
  </message>
  <message>
   <source>About {0} minutes.</source>
   <translation>Cerca de {0} min.</translation>
  </message>
  <message>
   <source>Academic words</source>
   <translation>Palabras académicas</translation>
  </message>
  <message>
   <source>Accent</source>
   <translation>Pronunciación</translation>
  </message>
  <message>
   <source>Accent and display</source>
   <translation>Pronunciación y vista</translation>
  </message>
  <message>
   <source>Accent that counts as right</source>
   <translation>Pronunciación aceptada</translation>
  </message>
  <message>
   <source>Add</source>
   <translation>Agregar</translation>
  </message>
  <message>
   <source>Add a speaker to shadow</source>
   <translation>Agregar una voz para imitar</translation>
  </message>
  <message>
   <source>Add another sheet ({0})</source>
   <translation>Agregar otra hoja ({0})</translation>
  </message>
  <message>
   <source>Add some words, then choose one to change it.</source>
   <translation>Agrega palabras y luego elige una para cambiarla.</translation>
  </message>
  <message>
   <source>Add students</source>
   <translation>Agregar estudiantes</translation>
  </message>
  <message>
   <source>Add the text as one passage</source>
   <translation>Agregar el texto como una lectura</translation>
  </message>
  <message>
   <source>After every other sound it is /z/. Never leave it out.</source>
   <translation>Después de cualquier otro sonido, es /z/. Nunca la omitas.</translation>
  </message>
  <message>
   <source>After every other sound it is only /d/. Add no vowel: “walked” has one syllable.</source>
   <translation>Después de cualquier otro sonido, es solo /d/. No agregues una vocal: “walked” tiene una sílaba.</translation>
  </message>
  <message>
   <source>After p, t, k and f, the ending is /s/. After s, z, sh, ch and j it is a syllable, /ɪz/.</source>
   <translation>Después de p, t, k y f, suena /s/. Después de s, z, sh, ch y la j inglesa, es una sílaba: /ɪz/.</translation>
  </message>
  <message>
   <source>After t and d, -ed is a syllable, /ɪd/. After p, k, f, s, sh and ch it is only /t/.</source>
   <translation>Después de t y d, -ed es una sílaba: /ɪd/. Después de p, k, f, s, sh y ch, es solo /t/.</translation>
  </message>
  <message>
   <source>Agree</source>
   <translation>De acuerdo</translation>
  </message>
  <message>
   <source>All classes</source>
   <translation>Todas las clases</translation>
  </message>
  <message>
   <source>All files</source>
   <translation>Todos los archivos</translation>
  </message>
  <message>
   <source>All the work of {0} goes to the student below. This cannot be undone.</source>
   <translation>Todo el trabajo de {0} pasa a la persona de abajo. No se puede deshacer.</translation>
  </message>
  <message>
   <source>All work</source>
   <translation>Todo el trabajo</translation>
  </message>
  <message>
   <source>American</source>
   <translation>De EE. UU.</translation>
  </message>
  <message>
   <source>American or British</source>
   <translation>De EE. UU. o británica</translation>
  </message>
  <message>
   <source>An assignment needs 1 to {0} words or sentences.</source>
   <translation>Una tarea necesita de 1 a {0} palabras u oraciones.</translation>
  </message>
  <message>
   <source>An assignment needs a title and at least one word.</source>
   <translation>Una tarea necesita un título y al menos una palabra.</translation>
  </message>
  <message>
   <source>An example</source>
   <translation>Un ejemplo</translation>
  </message>
  <message>
   <source>An extra /{0}/ in: {1}</source>
   <translation>Un sonido /{0}/ de más en: {1}</translation>
  </message>
  <message>
   <source>Answer the question</source>
   <translation>Responde la pregunta</translation>
  </message>
  <message>
   <source>Archive</source>
   <translation>Archivar</translation>
  </message>
  <message>
   <source>Archive the term</source>
   <translation>Archivar el periodo</translation>
  </message>
  <message>
   <source>Archive the term…</source>
   <translation>Archivar el periodo…</translation>
  </message>
  <message>
   <source>Ask your teacher to type their PIN. Then set your own in Settings.</source>
   <translation>Pide a tu docente que escriba su PIN. Luego pon el tuyo en Ajustes.</translation>
  </message>
  <message>
   <source>Assignment</source>
   <translation>Tarea</translation>
  </message>
  <message>
   <source>Assignments</source>
   <translation>Tareas</translation>
  </message>
  <message>
   <source>Assignments and feedback</source>
   <translation>Tareas y comentarios</translation>
  </message>
  <message>
   <source>At the end of a sentence, stress -TEEN and make it long: thirTEEN.</source>
   <translation>Al final de una oración, acentúa -TEEN y alárgalo: thirTEEN.</translation>
  </message>
  <message>
   <source>At work</source>
   <translation>En el trabajo</translation>
  </message>
  <message>
   <source>Attempts</source>
   <translation>Intentos</translation>
  </message>
  <message>
   <source>BUS station, new STAtion</source>
   <translation>BUS station, new STAtion</translation>
  </message>
  <message>
   <source>Back</source>
   <translation>Volver</translation>
  </message>
  <message>
   <source>Back to the script</source>
   <translation>Volver al texto</translation>
  </message>
  <message>
   <source>Back up</source>
   <translation>Respaldar</translation>
  </message>
  <message>
   <source>Back up all your classes…</source>
   <translation>Respaldar todas tus clases…</translation>
  </message>
  <message>
   <source>Backup</source>
   <translation>Respaldo</translation>
  </message>
  <message>
   <source>Backups</source>
   <translation>Respaldos</translation>
  </message>
  <message>
   <source>Bed and bad</source>
   <translation>Bed y bad</translation>
  </message>
  <message>
   <source>Berry and very</source>
   <translation>Berry y very</translation>
  </message>
  <message>
   <source>Big dot: say it strong.</source>
   <translation>Punto grande: fuerte.</translation>
  </message>
  <message>
   <source>Bird and bud</source>
   <translation>Bird y bud</translation>
  </message>
  <message>
   <source>British</source>
   <translation>Británica</translation>
  </message>
  <message>
   <source>Build the word from its end. Say each piece after the voice.</source>
   <translation>Arma la palabra desde el final. Repite cada parte después de la voz.</translation>
  </message>
  <message>
   <source>By pattern</source>
   <translation>Por patrón</translation>
  </message>
  <message>
   <source>Can, was, are, from, than and them lose their full vowel inside a sentence.</source>
   <translation>Can, was, are, from, than y them pierden su vocal completa dentro de una oración.</translation>
  </message>
  <message>
   <source>Cancel</source>
   <translation>Cancelar</translation>
  </message>
  <message>
   <source>Cannot open {0}. Check that the file is there and that you may read it.</source>
   <translation>No se puede abrir {0}. Revisa que el archivo exista y que tengas permiso para leerlo.</translation>
  </message>
  <message>
   <source>Cannot play sound. Plug in headphones or speakers, or choose them in Settings.</source>
   <translation>No se puede reproducir el sonido. Conecta audífonos o altavoces, o elígelos en Ajustes.</translation>
  </message>
  <message>
   <source>Cannot write {0}. Choose another place.</source>
   <translation>No se puede guardar {0}. Elige otro lugar.</translation>
  </message>
  <message>
   <source>Cannot write {0}: {1}. Choose another place.</source>
   <translation>No se puede guardar {0}: {1}. Elige otro lugar.</translation>
  </message>
  <message>
   <source>Cap and cup</source>
   <translation>Cap y cup</translation>
  </message>
  <message>
   <source>Capitals show the part to make strongest.</source>
   <translation>Las mayúsculas indican la parte que debe sonar más fuerte.</translation>
  </message>
  <message>
   <source>Change</source>
   <translation>Cambiar</translation>
  </message>
  <message>
   <source>Change PIN</source>
   <translation>Cambiar PIN</translation>
  </message>
  <message>
   <source>Change learner</source>
   <translation>Cambiar de perfil</translation>
  </message>
  <message>
   <source>Change name</source>
   <translation>Cambiar nombre</translation>
  </message>
  <message>
   <source>Check that the file is there and that you may read it.</source>
   <translation>Revisa que el archivo exista y que tengas permiso para leerlo.</translation>
  </message>
  <message>
   <source>Check the brackets in “{0}”. Put one pair straight after the word: permit{{noun}}.</source>
   <translation>Revisa las llaves en “{0}”. Pon un par justo después de la palabra: permit{{noun}}.</translation>
  </message>
  <message>
   <source>Check the file</source>
   <translation>Analizar el archivo</translation>
  </message>
  <message>
   <source>Check the stars in “{0}”. Put one before and one after a single word: *Mary*.</source>
   <translation>Revisa los asteriscos en “{0}”. Pon uno antes y otro después de una sola palabra: *Mary*.</translation>
  </message>
  <message>
   <source>Check your microphone</source>
   <translation>Prueba tu micrófono</translation>
  </message>
  <message>
   <source>Checking {0}…</source>
   <translation>Analizando {0}…</translation>
  </message>
  <message>
   <source>Checking…</source>
   <translation>Analizando…</translation>
  </message>
  <message>
   <source>Choose a PIN of at least {0} digits or letters.</source>
   <translation>Elige un PIN de al menos {0} números o letras.</translation>
  </message>
  <message>
   <source>Choose a PIN, and keep it to yourself.</source>
   <translation>Elige un PIN y no se lo digas a nadie.</translation>
  </message>
  <message>
   <source>Choose a folder</source>
   <translation>Elige una carpeta</translation>
  </message>
  <message>
   <source>Choose a student, or type a new one's name. A line left empty is not imported.</source>
   <translation>Elige a alguien o escribe un nombre nuevo. Las líneas vacías no se importan.</translation>
  </message>
  <message>
   <source>Choose a teacher's PIN</source>
   <translation>Elige un PIN de docente</translation>
  </message>
  <message>
   <source>Choose a word of the sentence, after Tab</source>
   <translation>Elegir una palabra de la oración, después de Tab</translation>
  </message>
  <message>
   <source>Class</source>
   <translation>Clase</translation>
  </message>
  <message>
   <source>Class list</source>
   <translation>Lista de la clase</translation>
  </message>
  <message>
   <source>Classes</source>
   <translation>Clases</translation>
  </message>
  <message>
   <source>Classmates can open your practice until you set a PIN in Settings.</source>
   <translation>Tus compañeros pueden abrir tu práctica hasta que pongas un PIN en Ajustes.</translation>
  </message>
  <message>
   <source>Click a syllable to move the stress.</source>
   <translation>Haz clic en una sílaba para mover el acento.</translation>
  </message>
  <message>
   <source>Click any word. ✗ wrong, ? not sure, ‖ bad pause, ↘ your tune.</source>
   <translation>Pulsa cualquier palabra. ✗ mal, ? dudosa, ‖ mala pausa, ↘ tu entonación.</translation>
  </message>
  <message>
   <source>Click the focus word.</source>
   <translation>Haz clic en la palabra con énfasis.</translation>
  </message>
  <message>
   <source>Click the word to teach.</source>
   <translation>Haz clic en la palabra que vas a enseñar.</translation>
  </message>
  <message>
   <source>Click your answer, or press its number.</source>
   <translation>Haz clic en tu respuesta o presiona su número.</translation>
  </message>
  <message>
   <source>Close</source>
   <translation>Cerrar</translation>
  </message>
  <message>
   <source>Close both lips fully, then open them with your voice on and no puff of air.</source>
   <translation>Cierra bien los dos labios y ábrelos con voz y sin soplo de aire.</translation>
  </message>
  <message>
   <source>Close your lips and hum through your nose.</source>
   <translation>Cierra los labios y saca la voz por la nariz.</translation>
  </message>
  <message>
   <source>Close your lips, then open them with a puff of air. Do not use your voice.</source>
   <translation>Cierra los labios y ábrelos con un soplo de aire. No uses la voz.</translation>
  </message>
  <message>
   <source>Coat and goat</source>
   <translation>Coat y goat</translation>
  </message>
  <message>
   <source>Colours</source>
   <translation>Colores</translation>
  </message>
  <message>
   <source>Comment</source>
   <translation>Comentario</translation>
  </message>
  <message>
   <source>Comment for the student (C)</source>
   <translation>Comentario para tu estudiante (C)</translation>
  </message>
  <message>
   <source>Comment on the whole assignment</source>
   <translation>Comentario sobre toda la tarea</translation>
  </message>
  <message>
   <source>Compare</source>
   <translation>Comparar</translation>
  </message>
  <message>
   <source>Consonants together at the end</source>
   <translation>Consonantes al final</translation>
  </message>
  <message>
   <source>Consonants together at the start</source>
   <translation>Consonantes al inicio</translation>
  </message>
  <message>
   <source>Continue</source>
   <translation>Continuar</translation>
  </message>
  <message>
   <source>Copy it slowly. Say it together with the voice, then by yourself.</source>
   <translation>Imítalo despacio. Dilo junto con la voz y luego sin ella.</translation>
  </message>
  <message>
   <source>Correct the mistake</source>
   <translation>Corrige el error</translation>
  </message>
  <message>
   <source>Corrected</source>
   <translation>Corregida</translation>
  </message>
  <message>
   <source>Count back from the end, and keep the other syllables light: hyPOTHesis.</source>
   <translation>Cuenta desde el final y di suaves las demás sílabas: hyPOTHesis.</translation>
  </message>
  <message>
   <source>Counted: {0}</source>
   <translation>Nota calculada: {0}</translation>
  </message>
  <message>
   <source>Cup and cop</source>
   <translation>Cup y cop</translation>
  </message>
  <message>
   <source>Dark</source>
   <translation>Oscuro</translation>
  </message>
  <message>
   <source>Days in a row</source>
   <translation>Días seguidos</translation>
  </message>
  <message>
   <source>Delete</source>
   <translation>Eliminar</translation>
  </message>
  <message>
   <source>Delete all my data</source>
   <translation>Eliminar mis datos</translation>
  </message>
  <message>
   <source>Delete the assignment</source>
   <translation>Eliminar la tarea</translation>
  </message>
  <message>
   <source>Delete these recordings and their marks? This cannot be undone.</source>
   <translation>¿Eliminar estas grabaciones y sus notas? No se puede deshacer.</translation>
  </message>
  <message>
   <source>Delete this class…</source>
   <translation>Eliminar esta clase…</translation>
  </message>
  <message>
   <source>Delete this take</source>
   <translation>Eliminar este intento</translation>
  </message>
  <message>
   <source>Delete this take, with its recording? This cannot be undone.</source>
   <translation>¿Eliminar este intento, con su grabación? No se puede deshacer.</translation>
  </message>
  <message>
   <source>Delete this work</source>
   <translation>Eliminar este trabajo</translation>
  </message>
  <message>
   <source>Delete {0}, with all their recordings and your reviews? This cannot be undone.</source>
   <translation>¿Eliminar a {0}, con todas sus grabaciones y tus revisiones? No se puede deshacer.</translation>
  </message>
  <message>
   <source>Delete {0}, with every recording and all progress? This cannot be undone.</source>
   <translation>¿Eliminar a {0}, con todas sus grabaciones y su progreso? No se puede deshacer.</translation>
  </message>
  <message>
   <source>Delete {0}, with its assignments, marks and recordings? Students: {1}. This cannot be undone.</source>
   <translation>¿Eliminar {0}, con sus tareas, notas y grabaciones? Estudiantes: {1}. No se puede deshacer.</translation>
  </message>
  <message>
   <source>Delete “{0}”, with all its takes? This cannot be undone.</source>
   <translation>¿Eliminar “{0}”, con todos sus intentos? No se puede deshacer.</translation>
  </message>
  <message>
   <source>Delete “{0}”? The students' attempts stay, under All classes, All work.</source>
   <translation>¿Eliminar “{0}”? Los intentos de tus estudiantes quedan en Todas las clases, Todo el trabajo.</translation>
  </message>
  <message>
   <source>Deleting…</source>
   <translation>Eliminando…</translation>
  </message>
  <message>
   <source>Describing words</source>
   <translation>Palabras que describen</translation>
  </message>
  <message>
   <source>Details</source>
   <translation>Detalles</translation>
  </message>
  <message>
   <source>Don't hit the first syllable. Save your voice for the second.</source>
   <translation>No marques la primera sílaba. Guarda tu voz para la segunda.</translation>
  </message>
  <message>
   <source>Don't let that first beat win. The pitch must move most on the main stress.</source>
   <translation>No dejes que gane ese primer acento. El tono debe moverse más en el principal.</translation>
  </message>
  <message>
   <source>Don't read the letter. Say “lemon” as LEM-uhn, and “ago” as uh-GO.</source>
   <translation>No leas la letra. Di “lemon” como LEM-uhn, y “ago” como uh-GO.</translation>
  </message>
  <message>
   <source>Done</source>
   <translation>Listo</translation>
  </message>
  <message>
   <source>Download</source>
   <translation>Descargar</translation>
  </message>
  <message>
   <source>Drill these</source>
   <translation>Practicar esto</translation>
  </message>
  <message>
   <source>Drop your jaw, and keep your tongue low at the back, as in “father”.</source>
   <translation>Baja la mandíbula y deja la lengua abajo y atrás, como en “father”.</translation>
  </message>
  <message>
   <source>Due</source>
   <translation>Plazo</translation>
  </message>
  <message>
   <source>Due {0}</source>
   <translation>Para el {0}</translation>
  </message>
  <message>
   <source>E-mail</source>
   <translation>Correo</translation>
  </message>
  <message>
   <source>Edit</source>
   <translation>Editar</translation>
  </message>
  <message>
   <source>Edit or send again</source>
   <translation>Editar o reenviar</translation>
  </message>
  <message>
   <source>End with two quick, weak syllables: acTIVity, uniVERsity.</source>
   <translation>Termina con dos sílabas rápidas y débiles: acTIVity, uniVERsity.</translation>
  </message>
  <message>
   <source>Endings and consonants together</source>
   <translation>Finales y consonantes juntas</translation>
  </message>
  <message>
   <source>Endings that change nothing</source>
   <translation>Finales que no cambian nada</translation>
  </message>
  <message>
   <source>Endings that take the stress</source>
   <translation>Finales con acento</translation>
  </message>
  <message>
   <source>Entered by hand.</source>
   <translation>Nota puesta a mano.</translation>
  </message>
  <message>
   <source>Erase the damaged data that was put aside</source>
   <translation>Borrar los datos dañados que se apartaron</translation>
  </message>
  <message>
   <source>Erase the damaged data, and the recordings of everyone who has not restored a backup? This cannot be undone.</source>
   <translation>¿Borrar los datos dañados y las grabaciones de quienes no hayan restaurado un respaldo? No se puede deshacer.</translation>
  </message>
  <message>
   <source>Every sound</source>
   <translation>Todos los sonidos</translation>
  </message>
  <message>
   <source>Every word was strong. Say the small words quickly and lightly.</source>
   <translation>Todas las palabras sonaron fuertes. Di las palabras pequeñas rápido y suave.</translation>
  </message>
  <message>
   <source>Examples</source>
   <translation>Ejemplos</translation>
  </message>
  <message>
   <source>Expected</source>
   <translation>Esperado</translation>
  </message>
  <message>
   <source>Export</source>
   <translation>Exportar</translation>
  </message>
  <message>
   <source>Fan and van</source>
   <translation>Fan y van</translation>
  </message>
  <message>
   <source>Feedback</source>
   <translation>Comentarios</translation>
  </message>
  <message>
   <source>Feedback ({0})</source>
   <translation>Comentarios ({0})</translation>
  </message>
  <message>
   <source>Feedback files for the students…</source>
   <translation>Archivos de comentarios para estudiantes…</translation>
  </message>
  <message>
   <source>Feet and heat</source>
   <translation>Feet y heat</translation>
  </message>
  <message>
   <source>Files imported: {0}. Already here: {1}. Refused: {2}.</source>
   <translation>Archivos importados: {0}. Ya estaban: {1}. Rechazados: {2}.</translation>
  </message>
  <message>
   <source>Find a quiet place, and start one voice memo on your phone.</source>
   <translation>Busca un lugar tranquilo y graba un solo audio en tu teléfono.</translation>
  </message>
  <message>
   <source>Find my level</source>
   <translation>Descubrir mi nivel</translation>
  </message>
  <message>
   <source>Find the short word inside and keep its stress: aGREE, aGREEment.</source>
   <translation>Busca la palabra corta que hay dentro y conserva su acento: aGREE, aGREEment.</translation>
  </message>
  <message>
   <source>Find the stress</source>
   <translation>Encuentra el acento</translation>
  </message>
  <message>
   <source>Find your name</source>
   <translation>Busca tu nombre</translation>
  </message>
  <message>
   <source>Finish</source>
   <translation>Terminar</translation>
  </message>
  <message>
   <source>First try</source>
   <translation>Primer intento</translation>
  </message>
  <message>
   <source>First words</source>
   <translation>Primeras palabras</translation>
  </message>
  <message>
   <source>Fix first</source>
   <translation>Lo primero</translation>
  </message>
  <message>
   <source>Fixed</source>
   <translation>Corregido</translation>
  </message>
  <message>
   <source>Fluency</source>
   <translation>Fluidez</translation>
  </message>
  <message>
   <source>Fluency {0} → {1} · Melody {2} → {3}</source>
   <translation>Fluidez {0} → {1} · Melodía {2} → {3}</translation>
  </message>
  <message>
   <source>For /b/ in “back”, use your voice, with no puff.</source>
   <translation>Para /b/ en “back”, usa la voz, sin soplo.</translation>
  </message>
  <message>
   <source>For /b/ in “berry”, close both lips.</source>
   <translation>Para /b/ en “berry”, cierra los dos labios.</translation>
  </message>
  <message>
   <source>For /d/ in “day”, stop the air behind your top teeth.</source>
   <translation>Para /d/ en “day”, corta el aire detrás de los dientes de arriba.</translation>
  </message>
  <message>
   <source>For /d/, use your voice. At the end of a word, make the vowel before it longer.</source>
   <translation>Para /d/, usa la voz. Al final de una palabra, alarga la vocal anterior.</translation>
  </message>
  <message>
   <source>For /dʒ/ in “jet”, your tongue touches the top of your mouth and stops the air.</source>
   <translation>Para /dʒ/ en “jet”, la lengua toca el paladar y corta el aire.</translation>
  </message>
  <message>
   <source>For /eɪ/ in “late”, slide your tongue up toward “ee”.</source>
   <translation>Para /eɪ/ en “late”, desliza la lengua hacia “ee” (una i).</translation>
  </message>
  <message>
   <source>For /f/ in “fan”, blow with no voice.</source>
   <translation>Para /f/ en “fan”, sopla sin voz.</translation>
  </message>
  <message>
   <source>For /f/ in “fan”, rest your top teeth on your lower lip and blow.</source>
   <translation>Para /f/ en “fan”, apoya los dientes de arriba en el labio de abajo y sopla.</translation>
  </message>
  <message>
   <source>For /f/ in “feet”, your top teeth touch your lower lip.</source>
   <translation>Para /f/ en “feet”, los dientes de arriba tocan el labio de abajo.</translation>
  </message>
  <message>
   <source>For /h/ in “heat”, only breathe out: nothing touches.</source>
   <translation>Para /h/ en “heat”, solo suelta el aire: nada se toca.</translation>
  </message>
  <message>
   <source>For /i/ in “sheep”, smile and lift your tongue high.</source>
   <translation>Para /i/ en “sheep”, sonríe y sube bien la lengua.</translation>
  </message>
  <message>
   <source>For /j/ in “yet”, it touches nothing: start from “ee”.</source>
   <translation>Para /j/ en “yet”, no toca nada: empieza en “ee” (una i).</translation>
  </message>
  <message>
   <source>For /k/, use no voice. At the start of a word, add a puff of air.</source>
   <translation>Para /k/, no uses la voz. Al inicio de una palabra, agrega un soplo de aire.</translation>
  </message>
  <message>
   <source>For /l/ in “light”, the air goes round the sides of your tongue.</source>
   <translation>Para /l/ en “light”, el aire sale por los lados de la lengua.</translation>
  </message>
  <message>
   <source>For /l/ in “light”, touch the tip of your tongue behind your top teeth.</source>
   <translation>Para /l/ en “light”, toca detrás de los dientes de arriba con la punta de la lengua.</translation>
  </message>
  <message>
   <source>For /n/ in “night”, it goes through your nose.</source>
   <translation>Para /n/ en “night”, sale por la nariz.</translation>
  </message>
  <message>
   <source>For /n/ in “thin”, lift the tip of your tongue.</source>
   <translation>Para /n/ en “thin”, sube la punta de la lengua.</translation>
  </message>
  <message>
   <source>For /oʊ/ in “low”, close your lips into a circle as you speak.</source>
   <translation>Para /oʊ/ en “low”, ve cerrando los labios en un círculo.</translation>
  </message>
  <message>
   <source>For /p/ in “pack”, open your lips with a puff of air.</source>
   <translation>Para /p/ en “pack”, abre los labios con un soplo de aire.</translation>
  </message>
  <message>
   <source>For /p/ in “pan”, close both lips, then open them with a puff.</source>
   <translation>Para /p/ en “pan”, cierra los dos labios y ábrelos con un soplo.</translation>
  </message>
  <message>
   <source>For /r/ in “right”, pull your tongue back, and let it touch nothing.</source>
   <translation>Para /r/ en “right”, lleva la lengua atrás, sin que toque nada.</translation>
  </message>
  <message>
   <source>For /s/ in “price”, hiss with no voice.</source>
   <translation>Para /s/ en “price”, sisea sin voz.</translation>
  </message>
  <message>
   <source>For /s/ in “see”, keep your lips flat and the tip of your tongue forward.</source>
   <translation>Para /s/ en “see”, no redondees los labios y deja la punta de la lengua adelante.</translation>
  </message>
  <message>
   <source>For /s/ in “sink”, keep it behind your teeth.</source>
   <translation>Para /s/ en “sink”, déjala detrás de los dientes.</translation>
  </message>
  <message>
   <source>For /t/ in “tree”, stop the air behind your top teeth.</source>
   <translation>Para /t/ en “tree”, corta el aire detrás de los dientes de arriba.</translation>
  </message>
  <message>
   <source>For /t/, use no voice. At the start of a word, add a puff of air.</source>
   <translation>Para /t/, no uses la voz. Al inicio de una palabra, agrega un soplo de aire.</translation>
  </message>
  <message>
   <source>For /tʃ/ in “chair”, first stop it, as for “t”.</source>
   <translation>Para /tʃ/ en “chair”, primero córtalo, como para “t”.</translation>
  </message>
  <message>
   <source>For /u/ in “pool”, push your lips into a small circle, and make it long.</source>
   <translation>Para /u/ en “pool”, saca los labios en un círculo pequeño y hazlo largo.</translation>
  </message>
  <message>
   <source>For /v/ in “van”, keep your lips the same, and turn your voice on.</source>
   <translation>Para /v/ en “van”, deja los labios igual y agrega la voz.</translation>
  </message>
  <message>
   <source>For /v/ in “very”, rest your top teeth on your lower lip, and let it buzz.</source>
   <translation>Para /v/ en “very”, apoya los dientes de arriba en el labio de abajo y hazlo vibrar.</translation>
  </message>
  <message>
   <source>For /v/ in “vest”, your top teeth touch your lower lip.</source>
   <translation>Para /v/ en “vest”, los dientes de arriba tocan el labio de abajo.</translation>
  </message>
  <message>
   <source>For /w/ in “west”, round your lips, and keep your teeth away.</source>
   <translation>Para /w/ en “west”, redondea los labios sin tocarlos con los dientes.</translation>
  </message>
  <message>
   <source>For /z/ in “prize”, buzz with your voice on, and make the vowel before it longer.</source>
   <translation>Para /z/ en “prize”, zumba con voz y alarga la vocal anterior.</translation>
  </message>
  <message>
   <source>For /æ/ in “bad”, open it wide and spread your lips.</source>
   <translation>Para /æ/ en “bad”, ábrela bien y estira los labios.</translation>
  </message>
  <message>
   <source>For /æ/ in “cap”, open wide, with your tongue at the front.</source>
   <translation>Para /æ/ en “cap”, abre bien la boca, con la lengua adelante.</translation>
  </message>
  <message>
   <source>For /ð/ in “they”, put your tongue between your teeth, and let the air flow.</source>
   <translation>Para /ð/ en “they”, pon la lengua entre los dientes y deja salir el aire.</translation>
  </message>
  <message>
   <source>For /ŋ/ in “thing”, lift the back of it, and add no “g”.</source>
   <translation>Para /ŋ/ en “thing”, sube la parte de atrás y no agregues una “g”.</translation>
  </message>
  <message>
   <source>For /ɔ/ in “law”, keep your lips and jaw still.</source>
   <translation>Para /ɔ/ en “law”, no muevas los labios ni la mandíbula.</translation>
  </message>
  <message>
   <source>For /ɛ/ in “bed”, open your mouth only halfway.</source>
   <translation>Para /ɛ/ en “bed”, abre la boca solo a medias.</translation>
  </message>
  <message>
   <source>For /ɛ/ in “let”, keep your tongue still, and keep it short.</source>
   <translation>Para /ɛ/ en “let”, no muevas la lengua y hazlo corto.</translation>
  </message>
  <message>
   <source>For /ɛ/ in “pen”, drop your jaw a little more.</source>
   <translation>Para /ɛ/ en “pen”, baja un poco más la mandíbula.</translation>
  </message>
  <message>
   <source>For /ɝ/ in “bird”, keep your mouth nearly closed, and hold the sound.</source>
   <translation>Para /ɝ/ en “bird”, deja la boca casi cerrada y mantén el sonido.</translation>
  </message>
  <message>
   <source>For /ɡ/, use your voice. At the end of a word, make the vowel before it longer.</source>
   <translation>Para /ɡ/, usa la voz. Al final de una palabra, alarga la vocal anterior.</translation>
  </message>
  <message>
   <source>For /ɪ/ in “pin”, keep your mouth nearly closed.</source>
   <translation>Para /ɪ/ en “pin”, deja la boca casi cerrada.</translation>
  </message>
  <message>
   <source>For /ɪ/ in “ship”, relax your lips and tongue, and keep it short.</source>
   <translation>Para /ɪ/ en “ship”, relaja los labios y la lengua, y hazlo corto.</translation>
  </message>
  <message>
   <source>For /ʃ/ in “share”, let the air flow from the start.</source>
   <translation>Para /ʃ/ en “share”, deja salir el aire desde el inicio.</translation>
  </message>
  <message>
   <source>For /ʃ/ in “she”, pull your tongue back and push your lips forward.</source>
   <translation>Para /ʃ/ en “she”, lleva la lengua atrás y saca los labios.</translation>
  </message>
  <message>
   <source>For /ʊ/ in “pull”, relax your lips, and keep it short.</source>
   <translation>Para /ʊ/ en “pull”, relaja los labios y hazlo corto.</translation>
  </message>
  <message>
   <source>For /ʌ/ in “bud”, open a little more, and keep it short.</source>
   <translation>Para /ʌ/ en “bud”, abre un poco más y hazlo corto.</translation>
  </message>
  <message>
   <source>For /ʌ/ in “cup”, open less, relax, and keep it short.</source>
   <translation>Para /ʌ/ en “cup”, abre menos, relájate y hazlo corto.</translation>
  </message>
  <message>
   <source>For /ʌ/ in “cup”, open your mouth halfway, and keep it short.</source>
   <translation>Para /ʌ/ en “cup”, abre la boca a medias y hazlo corto.</translation>
  </message>
  <message>
   <source>For /θ/ in “think”, put the tip of your tongue between your teeth.</source>
   <translation>Para /θ/ en “think”, pon la punta de la lengua entre los dientes.</translation>
  </message>
  <message>
   <source>For /θ/ in “three”, let the air flow over your tongue, between your teeth.</source>
   <translation>Para /θ/ en “three”, deja pasar el aire sobre la lengua, entre los dientes.</translation>
  </message>
  <message>
   <source>For teachers</source>
   <translation>Para docentes</translation>
  </message>
  <message>
   <source>For the vowel of “cop”, drop your jaw and pull your tongue back.</source>
   <translation>Para la vocal de “cop”, baja la mandíbula y lleva la lengua atrás.</translation>
  </message>
  <message>
   <source>Four syllables</source>
   <translation>Cuatro sílabas</translation>
  </message>
  <message>
   <source>From your teacher</source>
   <translation>De tu docente</translation>
  </message>
  <message>
   <source>Game</source>
   <translation>Juego</translation>
  </message>
  <message>
   <source>Get the British voice</source>
   <translation>Obtén la voz británica</translation>
  </message>
  <message>
   <source>Get the model voice</source>
   <translation>Obtén la voz modelo</translation>
  </message>
  <message>
   <source>Give one channel of samples, and their rate in Hz.</source>
   <translation>Da las muestras de un solo canal y su frecuencia en Hz.</translation>
  </message>
  <message>
   <source>Give the assignment a title. Keep it and the class to {0} characters.</source>
   <translation>Ponle un título a la tarea. El título y la clase pueden tener hasta {0} caracteres.</translation>
  </message>
  <message>
   <source>Give the memo your full name, and send it to your teacher.</source>
   <translation>Ponle tu nombre completo al audio y envíalo a tu docente.</translation>
  </message>
  <message>
   <source>Give {0} its full, clear vowel.</source>
   <translation>Dale a {0} su vocal completa y clara.</translation>
  </message>
  <message>
   <source>Go down at the end to tell somebody something.</source>
   <translation>Baja al final para contarle algo a alguien.</translation>
  </message>
  <message>
   <source>Go down on the last one, to show that the list is finished.</source>
   <translation>Baja en la última, para mostrar que la lista terminó.</translation>
  </message>
  <message>
   <source>Go to a page</source>
   <translation>Ir a una página</translation>
  </message>
  <message>
   <source>Go up at the end to ask, or to check what you heard.</source>
   <translation>Sube al final para preguntar o para confirmar lo que oíste.</translation>
  </message>
  <message>
   <source>Go up on each thing in a list, to show that more is coming.</source>
   <translation>Sube en cada cosa de una lista, para mostrar que viene más.</translation>
  </message>
  <message>
   <source>Go up to ask for yes or no. Go down to ask who, what, where, when or why.</source>
   <translation>Sube en las preguntas de sí o no. Baja para preguntar quién, qué, dónde, cuándo o por qué.</translation>
  </message>
  <message>
   <source>Goes down</source>
   <translation>Baja</translation>
  </message>
  <message>
   <source>Goes down, then up</source>
   <translation>Baja y sube</translation>
  </message>
  <message>
   <source>Goes up</source>
   <translation>Sube</translation>
  </message>
  <message>
   <source>Good practice!</source>
   <translation>¡Buena práctica!</translation>
  </message>
  <message>
   <source>Good. The main accent was on {0}.</source>
   <translation>Bien. El énfasis estuvo en {0}.</translation>
  </message>
  <message>
   <source>Good. You paused after “{0}”, where an idea ends.</source>
   <translation>Bien. Hiciste una pausa después de “{0}”, donde termina una idea.</translation>
  </message>
  <message>
   <source>Good. You said {0}.</source>
   <translation>Bien. Dijiste {0}.</translation>
  </message>
  <message>
   <source>Good. You stressed {0}.</source>
   <translation>Bien. Acentuaste {0}.</translation>
  </message>
  <message>
   <source>Good. Your voice went down and then up.</source>
   <translation>Bien. Tu voz bajó y luego subió.</translation>
  </message>
  <message>
   <source>Good. Your voice went down.</source>
   <translation>Bien. Tu voz bajó.</translation>
  </message>
  <message>
   <source>Good. Your voice went up.</source>
   <translation>Bien. Tu voz subió.</translation>
  </message>
  <message>
   <source>Good. “{0}” was short and light.</source>
   <translation>Bien. “{0}” sonó corta y suave.</translation>
  </message>
  <message>
   <source>Gradebook</source>
   <translation>Notas</translation>
  </message>
  <message>
   <source>Guessed</source>
   <translation>Supuesta</translation>
  </message>
  <message>
   <source>Hand in</source>
   <translation>Entregar</translation>
  </message>
  <message>
   <source>Hand in other practice…</source>
   <translation>Entregar otra práctica…</translation>
  </message>
  <message>
   <source>Hand in…</source>
   <translation>Entregar…</translation>
  </message>
  <message>
   <source>Hand-in</source>
   <translation>Entrega</translation>
  </message>
  <message>
   <source>Hand-ins</source>
   <translation>Entregas</translation>
  </message>
  <message>
   <source>Hand-ins, voice memos or a zip…</source>
   <translation>Entregas, audios o un zip…</translation>
  </message>
  <message>
   <source>Handed in</source>
   <translation>Entregó</translation>
  </message>
  <message>
   <source>Handed in: {0}. Not handed in: {1}.</source>
   <translation>Entregaron: {0}. No entregaron: {1}.</translation>
  </message>
  <message>
   <source>Hardest patterns</source>
   <translation>Patrones difíciles</translation>
  </message>
  <message>
   <source>Hardest sounds</source>
   <translation>Sonidos</translation>
  </message>
  <message>
   <source>Hardest words</source>
   <translation>Palabras difíciles</translation>
  </message>
  <message>
   <source>Health and science</source>
   <translation>Salud y ciencia</translation>
  </message>
  <message>
   <source>Hear</source>
   <translation>Oír</translation>
  </message>
  <message>
   <source>Hear any sentence said right. One download of {0} MB from huggingface.co.</source>
   <translation>Oye cualquier oración bien dicha. Una sola descarga de {0} MB desde huggingface.co.</translation>
  </message>
  <message>
   <source>Hear the tip, after a second miss</source>
   <translation>Oír el consejo, tras el segundo error</translation>
  </message>
  <message>
   <source>Hear your own voice with the mistake put right.</source>
   <translation>Oye tu propia voz con el error corregido.</translation>
  </message>
  <message>
   <source>Hear your teacher</source>
   <translation>Oír a tu docente</translation>
  </message>
  <message>
   <source>Hear your word, then the model's</source>
   <translation>Oír tu palabra y luego la del modelo</translation>
  </message>
  <message>
   <source>Hear yours, corrected, the model, the slow model</source>
   <translation>Oír tu voz, la corregida, el modelo, el modelo lento</translation>
  </message>
  <message>
   <source>Heard</source>
   <translation>Se oyó</translation>
  </message>
  <message>
   <source>Heard strongest: {0}</source>
   <translation>Lo que sonó más fuerte: {0}</translation>
  </message>
  <message>
   <source>Heard {0} of {1} words</source>
   <translation>Se oyeron {0} de {1} palabras</translation>
  </message>
  <message>
   <source>Hello, {0}!</source>
   <translation>¡Hola, {0}!</translation>
  </message>
  <message>
   <source>Here are the changes that you had not saved.</source>
   <translation>Aquí están los cambios que no habías guardado.</translation>
  </message>
  <message>
   <source>High</source>
   <translation>Agudo</translation>
  </message>
  <message>
   <source>History</source>
   <translation>Historial</translation>
  </message>
  <message>
   <source>Homework</source>
   <translation>Tareas</translation>
  </message>
  <message>
   <source>How is “{0}” said?</source>
   <translation>¿Cómo suena “{0}”?</translation>
  </message>
  <message>
   <source>How many of us said it right</source>
   <translation>Cuántos lo dijimos bien</translation>
  </message>
  <message>
   <source>Hurry over them and land on the main word.</source>
   <translation>Pasa rápido por ellas y apóyate en la palabra principal.</translation>
  </message>
  <message>
   <source>I am a learner</source>
   <translation>Soy estudiante</translation>
  </message>
  <message>
   <source>I am a teacher</source>
   <translation>Soy docente</translation>
  </message>
  <message>
   <source>I forgot my PIN</source>
   <translation>Olvidé mi PIN</translation>
  </message>
  <message>
   <source>I heard (1–9)</source>
   <translation>Oí (1–9)</translation>
  </message>
  <message>
   <source>If other people use this computer, a PIN keeps them from your recordings.</source>
   <translation>Si otras personas usan este equipo, un PIN protege tus grabaciones.</translation>
  </message>
  <message>
   <source>If the damaged data that was put aside holds their work, it is erased too.</source>
   <translation>Si los datos dañados que se apartaron contienen su trabajo, también se borran.</translation>
  </message>
  <message>
   <source>If you like, you can mark the text</source>
   <translation>Si quieres, puedes marcar el texto</translation>
  </message>
  <message>
   <source>If you slip, read the whole line again: the last try counts. Do not read the grey hints.</source>
   <translation>Si te equivocas, lee toda la línea otra vez: cuenta el último intento. No leas las pistas grises.</translation>
  </message>
  <message>
   <source>Import</source>
   <translation>Importar</translation>
  </message>
  <message>
   <source>Import a class list…</source>
   <translation>Importar lista de clase…</translation>
  </message>
  <message>
   <source>Import a list…</source>
   <translation>Importar lista…</translation>
  </message>
  <message>
   <source>Importing…</source>
   <translation>Importando…</translation>
  </message>
  <message>
   <source>In -ology, -onomy and -ometer, the stress nearly always falls on the first “o” of the ending: geOLogy.</source>
   <translation>En -ology, -onomy y -ometer, el acento cae casi siempre en la primera “o” de la terminación: geOLogy.</translation>
  </message>
  <message>
   <source>In -osis and -itis, it falls on the “o” or the first “i”: diagNOsis, arTHRItis.</source>
   <translation>En -osis e -itis, cae en la “o” o en la primera “i”: diagNOsis, arTHRItis.</translation>
  </message>
  <message>
   <source>In Moodle, map from the column “{0}”.</source>
   <translation>En Moodle, asigna desde la columna “{0}”.</translation>
  </message>
  <message>
   <source>In a word of two or more syllables, one is longer, louder and higher: the stressed syllable.</source>
   <translation>En una palabra de dos o más sílabas, una es más larga, fuerte y aguda: la sílaba tónica.</translation>
  </message>
  <message>
   <source>In an answer, the new word gets the main accent.</source>
   <translation>En una respuesta, la palabra nueva lleva el énfasis.</translation>
  </message>
  <message>
   <source>In four-syllable words the stress is most often on the second or third syllable.</source>
   <translation>En palabras de cuatro sílabas, el acento suele ir en la segunda o en la tercera.</translation>
  </message>
  <message>
   <source>In long verbs with -ate, -ize or -ify, stress the third syllable from the end.</source>
   <translation>En verbos largos con -ate, -ize o -ify, acentúa la tercera sílaba desde el final.</translation>
  </message>
  <message>
   <source>In the verb the first vowel often turns weak: CONduct, but “kun-DUCT”.</source>
   <translation>En el verbo, la primera vocal suele debilitarse: CONduct, pero “kun-DUCT”.</translation>
  </message>
  <message>
   <source>In verbs, the prefixes re-, de-, con-, ex-, pre- and ad- are usually weak.</source>
   <translation>En los verbos, los prefijos re-, de-, con-, ex-, pre- y ad- suelen ser débiles.</translation>
  </message>
  <message>
   <source>In “{0}”, write noun, verb, adj, rise, fall, fall-rise or a number in the brackets.</source>
   <translation>En “{0}”, escribe noun, verb, adj, rise, fall, fall-rise o un número entre las llaves.</translation>
  </message>
  <message>
   <source>In “{0}”, “{1}” also needs a full, clear vowel. Listen to the model voice.</source>
   <translation>En “{0}”, “{1}” también necesita una vocal completa y clara. Escucha la voz modelo.</translation>
  </message>
  <message>
   <source>In “{0}”, “{1}” also needs a weak vowel, like “uh”. Listen to the model voice.</source>
   <translation>En “{0}”, “{1}” también necesita una vocal débil, como “uh”. Escucha la voz modelo.</translation>
  </message>
  <message>
   <source>It is not a reading of “{0}”. Check that the assignment is the right one.</source>
   <translation>No es una lectura de “{0}”. Revisa que sea la tarea correcta.</translation>
  </message>
  <message>
   <source>It is read in one take. Every word counts, on every skill.</source>
   <translation>Se lee en una sola grabación. Cuentan todas las palabras, en todas las habilidades.</translation>
  </message>
  <message>
   <source>It keeps students away from marks and classmates' homework. Use {0} or more digits or letters.</source>
   <translation>Impide que los alumnos vean las notas y las tareas de otros. Usa {0} o más cifras o letras.</translation>
  </message>
  <message>
   <source>It may have been {0}, but the difference was too small to be sure.</source>
   <translation>Quizá fue {0}, pero la diferencia fue muy pequeña para saberlo.</translation>
  </message>
  <message>
   <source>It was: {0}</source>
   <translation>Era: {0}</translation>
  </message>
  <message>
   <source>Item</source>
   <translation>Ejercicio</translation>
  </message>
  <message>
   <source>Items of the lesson</source>
   <translation>Ejercicios de la lección</translation>
  </message>
  <message>
   <source>Items still to check: {0}. Save anyway?</source>
   <translation>Ejercicios por verificar: {0}. ¿Guardar de todos modos?</translation>
  </message>
  <message>
   <source>Items: {0}. To check: {1}.</source>
   <translation>Ejercicios: {0}. Por verificar: {1}.</translation>
  </message>
  <message>
   <source>Jet and yet</source>
   <translation>Jet y yet</translation>
  </message>
  <message>
   <source>Join each one to the next word, and give your time to the big words.</source>
   <translation>Une cada una a la palabra que sigue y dale tiempo a las palabras importantes.</translation>
  </message>
  <message>
   <source>Jump up on that word, and stay low after it.</source>
   <translation>Sube el tono en esa palabra y déjalo grave después.</translation>
  </message>
  <message>
   <source>Just start practising</source>
   <translation>Empezar a practicar</translation>
  </message>
  <message>
   <source>Keep its vowel clear, but say it lower than the main stress.</source>
   <translation>Di su vocal clara, pero con un tono más bajo que el del acento principal.</translation>
  </message>
  <message>
   <source>Keep the second syllable short and quiet.</source>
   <translation>Di la segunda sílaba corta y suave.</translation>
  </message>
  <message>
   <source>Keep the tip of your tongue just behind your teeth and buzz like a bee, with your voice on.</source>
   <translation>Deja la punta de la lengua justo detrás de los dientes y zumba como una abeja, con voz.</translation>
  </message>
  <message>
   <source>Keep the tip of your tongue just behind your teeth and hiss, with flat lips. Do not use your voice.</source>
   <translation>Deja la punta de la lengua justo detrás de los dientes y sisea, sin redondear los labios. No uses la voz.</translation>
  </message>
  <message>
   <source>Keep the words after it low and light.</source>
   <translation>Di las palabras que siguen graves y suaves.</translation>
  </message>
  <message>
   <source>Keep your mouth nearly closed and lift the middle of your tongue. Hold it still, as in “bird”.</source>
   <translation>Deja la boca casi cerrada y sube el centro de la lengua. No la muevas, como en “bird”.</translation>
  </message>
  <message>
   <source>Keep “{0}” short.</source>
   <translation>No alargues “{0}”.</translation>
  </message>
  <message>
   <source>Keys</source>
   <translation>Teclas</translation>
  </message>
  <message>
   <source>Language</source>
   <translation>Idioma</translation>
  </message>
  <message>
   <source>Late</source>
   <translation>Con retraso</translation>
  </message>
  <message>
   <source>Late and let</source>
   <translation>Late y let</translation>
  </message>
  <message>
   <source>Lately: {0} of {1}</source>
   <translation>Recientes: {0} de {1}</translation>
  </message>
  <message>
   <source>Latest try</source>
   <translation>Último intento</translation>
  </message>
  <message>
   <source>Learn each one by itself: PHOtograph, phoTOGraphy, photoGRAPHic.</source>
   <translation>Aprende cada una por separado: PHOtograph, phoTOGraphy, photoGRAPHic.</translation>
  </message>
  <message>
   <source>Learn these one by one. For any other word, trust the rule.</source>
   <translation>Apréndelas una por una. Con las demás, confía en la regla.</translation>
  </message>
  <message>
   <source>Learn where English words are strong.</source>
   <translation>Aprende dónde suenan fuerte las palabras en inglés.</translation>
  </message>
  <message>
   <source>Learners</source>
   <translation>Estudiantes</translation>
  </message>
  <message>
   <source>Leave</source>
   <translation>Salir</translation>
  </message>
  <message>
   <source>Leave without saving your changes?</source>
   <translation>¿Salir sin guardar los cambios?</translation>
  </message>
  <message>
   <source>Left out, for lack of an e-mail address or id: {0}.</source>
   <translation>Se omitieron por falta de correo o ID: {0}.</translation>
  </message>
  <message>
   <source>Lessons</source>
   <translation>Lecciones</translation>
  </message>
  <message>
   <source>Let the ending trail away: amBItious, ofFIcial, CaNAdian.</source>
   <translation>Deja que la terminación se apague: amBItious, ofFIcial, CaNAdian.</translation>
  </message>
  <message>
   <source>Level {0}</source>
   <translation>Nivel {0}</translation>
  </message>
  <message>
   <source>Light</source>
   <translation>Claro</translation>
  </message>
  <message>
   <source>Light and night</source>
   <translation>Light y night</translation>
  </message>
  <message>
   <source>Light and right</source>
   <translation>Light y right</translation>
  </message>
  <message>
   <source>Line {0} gives “{1}” a stress that the dictionary lacks. Check it.</source>
   <translation>La línea {0} le da a “{1}” un acento que no está en el diccionario. Revísalo.</translation>
  </message>
  <message>
   <source>Line {0} has more cells than there are headings. Put quotes around text that holds “{1}”.</source>
   <translation>La línea {0} tiene más celdas que encabezados. Pon entre comillas el texto que tenga “{1}”.</translation>
  </message>
  <message>
   <source>Line {0} has no English word, and was left out.</source>
   <translation>La línea {0} no tiene palabras en inglés y se omitió.</translation>
  </message>
  <message>
   <source>Line {0} is of another class, and was left out.</source>
   <translation>La línea {0} es de otra clase y se omitió.</translation>
  </message>
  <message>
   <source>Line {0} is too long, and was left out.</source>
   <translation>La línea {0} es demasiado larga y se omitió.</translation>
  </message>
  <message>
   <source>Line {0} names no student, and was left out.</source>
   <translation>La línea {0} no nombra a nadie y se omitió.</translation>
  </message>
  <message>
   <source>Line {0} was left out.</source>
   <translation>Se omitió la línea {0}.</translation>
  </message>
  <message>
   <source>Line {0}, “{1}”, was taken for a title.</source>
   <translation>La línea {0}, “{1}”, se tomó como un título.</translation>
  </message>
  <message>
   <source>Line {0}, “{1}”, was taken for a total.</source>
   <translation>La línea {0}, “{1}”, se tomó como un total.</translation>
  </message>
  <message>
   <source>Listen</source>
   <translation>Escuchar</translation>
  </message>
  <message>
   <source>Listen first, tap the strong syllable, then say the word.</source>
   <translation>Primero escucha, marca la sílaba fuerte con un golpecito y luego di la palabra.</translation>
  </message>
  <message>
   <source>Listen to the model first, and copy its tune.</source>
   <translation>Escucha primero el modelo e imita su entonación.</translation>
  </message>
  <message>
   <source>Listen to the pauses. Which one do you hear?</source>
   <translation>Escucha las pausas. ¿Cuál oyes?</translation>
  </message>
  <message>
   <source>Listen, then press Record and say it the same way. Big dots are strong words.</source>
   <translation>Escucha, presiona Grabar y dilo igual. Los puntos grandes son palabras fuertes.</translation>
  </message>
  <message>
   <source>Listen. Which one fits?</source>
   <translation>Escucha. ¿Cuál corresponde?</translation>
  </message>
  <message>
   <source>Listening</source>
   <translation>Escuchar</translation>
  </message>
  <message>
   <source>Listening questions: {0}.</source>
   <translation>Preguntas de oído: {0}.</translation>
  </message>
  <message>
   <source>Listening to the speaker…</source>
   <translation>Analizando la voz original…</translation>
  </message>
  <message>
   <source>Lists and choices</source>
   <translation>Listas y opciones</translation>
  </message>
  <message>
   <source>Little words</source>
   <translation>Palabras cortas</translation>
  </message>
  <message>
   <source>Little words like to, for, of, and, can are short and weak: say “tuh”, not “too”.</source>
   <translation>Las palabras como to, for, of, and, can son cortas y débiles: di “tuh”, no “too”.</translation>
  </message>
  <message>
   <source>Lock</source>
   <translation>Bloquear</translation>
  </message>
  <message>
   <source>Look again</source>
   <translation>Buscar otra vez</translation>
  </message>
  <message>
   <source>Look around first</source>
   <translation>Explorar primero</translation>
  </message>
  <message>
   <source>Loud enough</source>
   <translation>Volumen mínimo</translation>
  </message>
  <message>
   <source>Loudness</source>
   <translation>Volumen</translation>
  </message>
  <message>
   <source>Low</source>
   <translation>Grave</translation>
  </message>
  <message>
   <source>Low and law</source>
   <translation>Low y law</translation>
  </message>
  <message>
   <source>Make a copy</source>
   <translation>Hacer una copia</translation>
  </message>
  <message>
   <source>Make a small circle with your lips, then open it. Keep your teeth off your lip.</source>
   <translation>Forma un círculo pequeño con los labios y luego ábrelo. No toques el labio con los dientes.</translation>
  </message>
  <message>
   <source>Make the assignment first. Then drop its recordings here.</source>
   <translation>Primero crea la tarea. Luego arrastra aquí sus grabaciones.</translation>
  </message>
  <message>
   <source>Make these the strongest: {0}</source>
   <translation>Haz que estas sean las más fuertes: {0}</translation>
  </message>
  <message>
   <source>Make {0} higher and louder.</source>
   <translation>Di {0} más aguda y con más volumen.</translation>
  </message>
  <message>
   <source>Make {0} higher.</source>
   <translation>Di {0} más aguda.</translation>
  </message>
  <message>
   <source>Make {0} longer and higher.</source>
   <translation>Di {0} más larga y más aguda.</translation>
  </message>
  <message>
   <source>Make {0} longer and louder.</source>
   <translation>Di {0} más larga y con más volumen.</translation>
  </message>
  <message>
   <source>Make {0} longer, and let your voice turn there.</source>
   <translation>Alarga {0} y cambia ahí el tono de tu voz.</translation>
  </message>
  <message>
   <source>Make {0} longer, higher and louder.</source>
   <translation>Di {0} más larga, más aguda y con más volumen.</translation>
  </message>
  <message>
   <source>Make {0} longer.</source>
   <translation>Di {0} más larga.</translation>
  </message>
  <message>
   <source>Make {0} louder.</source>
   <translation>Di {0} con más volumen.</translation>
  </message>
  <message>
   <source>Make {0} stand out more.</source>
   <translation>Haz que {0} resalte más.</translation>
  </message>
  <message>
   <source>Manage</source>
   <translation>Gestionar</translation>
  </message>
  <message>
   <source>Many travel words look like words in other languages, but the stress may differ.</source>
   <translation>Muchas palabras de viaje se parecen a las de otros idiomas, pero el acento puede cambiar.</translation>
  </message>
  <message>
   <source>Many two-syllable verbs are stressed on the second syllable: beGIN, forGET.</source>
   <translation>Muchos verbos de dos sílabas se acentúan en la segunda: beGIN, forGET.</translation>
  </message>
  <message>
   <source>Marks</source>
   <translation>Notas</translation>
  </message>
  <message>
   <source>Marks as CSV…</source>
   <translation>Notas en CSV…</translation>
  </message>
  <message>
   <source>Marks as XLSX…</source>
   <translation>Notas en XLSX…</translation>
  </message>
  <message>
   <source>Marks for Canvas…</source>
   <translation>Notas para Canvas…</translation>
  </message>
  <message>
   <source>Marks for Moodle…</source>
   <translation>Notas para Moodle…</translation>
  </message>
  <message>
   <source>Melody and rhythm</source>
   <translation>Melodía y ritmo</translation>
  </message>
  <message>
   <source>Merge</source>
   <translation>Unir</translation>
  </message>
  <message>
   <source>Microphone</source>
   <translation>Micrófono</translation>
  </message>
  <message>
   <source>Microphone level</source>
   <translation>Nivel del micrófono</translation>
  </message>
  <message>
   <source>Missed</source>
   <translation>Con error</translation>
  </message>
  <message>
   <source>Missing</source>
   <translation>Falta</translation>
  </message>
  <message>
   <source>Model</source>
   <translation>Modelo</translation>
  </message>
  <message>
   <source>Model's pitch</source>
   <translation>Tono modelo</translation>
  </message>
  <message>
   <source>Moodle finds students by e-mail address or id. Import a class list that has them.</source>
   <translation>Moodle identifica a cada estudiante por su correo o su ID. Importa una lista de clase que los tenga.</translation>
  </message>
  <message>
   <source>More</source>
   <translation>Más</translation>
  </message>
  <message>
   <source>More nouns and verbs</source>
   <translation>Más sustantivos y verbos</translation>
  </message>
  <message>
   <source>More weak forms</source>
   <translation>Más formas débiles</translation>
  </message>
  <message>
   <source>Most improved</source>
   <translation>Mayor avance</translation>
  </message>
  <message>
   <source>Most long study words are stressed on the second or third syllable from the end.</source>
   <translation>La mayoría de las palabras académicas largas se acentúan en la segunda o tercera sílaba desde el final.</translation>
  </message>
  <message>
   <source>Most two-syllable adjectives are stressed on the first syllable: HAPpy, YELlow.</source>
   <translation>La mayoría de los adjetivos de dos sílabas se acentúan en la primera: HAPpy, YELlow.</translation>
  </message>
  <message>
   <source>Most two-syllable nouns are stressed on the first: TAble, WINdow.</source>
   <translation>La mayoría de los sustantivos de dos sílabas se acentúan en la primera: TAble, WINdow.</translation>
  </message>
  <message>
   <source>Move</source>
   <translation>Mover</translation>
  </message>
  <message>
   <source>Move the main accent and the meaning moves with it.</source>
   <translation>Mueve el énfasis y el sentido cambia con él.</translation>
  </message>
  <message>
   <source>Move to a button, and press it</source>
   <translation>Ir a un botón y presionarlo</translation>
  </message>
  <message>
   <source>My data</source>
   <translation>Mis datos</translation>
  </message>
  <message>
   <source>My hardest sounds</source>
   <translation>Mis sonidos difíciles</translation>
  </message>
  <message>
   <source>My words</source>
   <translation>Mis palabras</translation>
  </message>
  <message>
   <source>Name</source>
   <translation>Nombre</translation>
  </message>
  <message>
   <source>Name of the text</source>
   <translation>Nombre del texto</translation>
  </message>
  <message>
   <source>Never stop after the, a, to or my. A pause in another place can change the meaning.</source>
   <translation>Nunca pares después de the, a, to o my. Una pausa en otro lugar puede cambiar el sentido.</translation>
  </message>
  <message>
   <source>Never stress -ty: THIRty. This is how listeners tell the numbers apart.</source>
   <translation>Nunca acentúes -ty: THIRty. Así se distinguen estos números al oírlos.</translation>
  </message>
  <message>
   <source>New</source>
   <translation>Nueva</translation>
  </message>
  <message>
   <source>New PIN</source>
   <translation>PIN nuevo</translation>
  </message>
  <message>
   <source>New class</source>
   <translation>Nueva clase</translation>
  </message>
  <message>
   <source>New class…</source>
   <translation>Nueva clase…</translation>
  </message>
  <message>
   <source>New learner</source>
   <translation>Nuevo perfil</translation>
  </message>
  <message>
   <source>New text</source>
   <translation>Nuevo texto</translation>
  </message>
  <message>
   <source>New: {0}</source>
   <translation>Nuevos: {0}</translation>
  </message>
  <message>
   <source>Next</source>
   <translation>Siguiente</translation>
  </message>
  <message>
   <source>Next mistake</source>
   <translation>Siguiente error</translation>
  </message>
  <message>
   <source>Next to the strong part, a, e, o and u often turn into a quick, weak “uh”.</source>
   <translation>Junto a la parte fuerte, a, e, o y u suelen volverse un “uh” rápido y débil.</translation>
  </message>
  <message>
   <source>No</source>
   <translation>No</translation>
  </message>
  <message>
   <source>No assignment is called “{0}”. There are: {1}.</source>
   <translation>Ninguna tarea se llama “{0}”. Hay estas: {1}.</translation>
  </message>
  <message>
   <source>No class</source>
   <translation>Sin clase</translation>
  </message>
  <message>
   <source>No class is called “{0}”. There are: {1}.</source>
   <translation>Ninguna clase se llama “{0}”. Hay estas: {1}.</translation>
  </message>
  <message>
   <source>No clear difference in strong words or pauses. Now compare the two lines.</source>
   <translation>No hay diferencias claras en palabras fuertes ni pausas. Ahora compara las dos líneas.</translation>
  </message>
  <message>
   <source>No clear voice was heard. Do not whisper: say it in your normal voice.</source>
   <translation>No se oyó una voz clara. No susurres: dilo con tu voz normal.</translation>
  </message>
  <message>
   <source>No hard words yet. Words that you miss are kept here.</source>
   <translation>Aún no hay palabras difíciles. Las que falles se guardan aquí.</translation>
  </message>
  <message>
   <source>No homework yet.</source>
   <translation>Aún no hay tareas.</translation>
  </message>
  <message>
   <source>No microphone was found. Plug one in, or open a sound file.</source>
   <translation>No se encontró ningún micrófono. Conecta uno o abre un archivo de audio.</translation>
  </message>
  <message>
   <source>No mistakes in what was heard.</source>
   <translation>No hay errores en lo que se oyó.</translation>
  </message>
  <message>
   <source>No mistakes were found.</source>
   <translation>No se encontraron errores.</translation>
  </message>
  <message>
   <source>No pause inside: {0}</source>
   <translation>Sin pausa en medio: {0}</translation>
  </message>
  <message>
   <source>No pitch was heard. Say it again in your full voice, not a whisper.</source>
   <translation>No se oyó el tono. Dilo otra vez con toda tu voz, sin susurrar.</translation>
  </message>
  <message>
   <source>No sound can be read from this file ({0}). Save the recording as WAV, MP3 or M4A.</source>
   <translation>No se puede leer el sonido de este archivo ({0}). Guarda la grabación como WAV, MP3 o M4A.</translation>
  </message>
  <message>
   <source>No sound has gone wrong often. If one does, in any exercise, you will find it here.</source>
   <translation>Ningún sonido te sale mal seguido. Si pasa en algún ejercicio, lo verás aquí.</translation>
  </message>
  <message>
   <source>No speech was heard. Check the microphone, then say the sentence again.</source>
   <translation>No se oyó ninguna voz. Revisa el micrófono y di la oración otra vez.</translation>
  </message>
  <message>
   <source>No weak forms</source>
   <translation>Sin formas débiles</translation>
  </message>
  <message>
   <source>No word stood out. Choose the most important word and make it longer and higher.</source>
   <translation>Ninguna palabra resaltó. Elige la más importante y dila más larga y más aguda.</translation>
  </message>
  <message>
   <source>No work yet. Drop the hand-ins, the voice memos or their zip on this window.</source>
   <translation>Aún no hay trabajos. Arrastra las entregas, los audios o su zip a esta ventana.</translation>
  </message>
  <message>
   <source>Nobody on the class list is missing.</source>
   <translation>No falta nadie de la lista.</translation>
  </message>
  <message>
   <source>None of the sounds {0} is in it. Its sounds are {1}.</source>
   <translation>No tiene ninguno de los sonidos {0}. Sus sonidos son {1}.</translation>
  </message>
  <message>
   <source>Not due yet</source>
   <translation>Aún en plazo</translation>
  </message>
  <message>
   <source>Not handed in</source>
   <translation>Sin entregar</translation>
  </message>
  <message>
   <source>Not handed in: {0}</source>
   <translation>Sin entregar: {0}</translation>
  </message>
  <message>
   <source>Not heard</source>
   <translation>No se oyó</translation>
  </message>
  <message>
   <source>Not in the dictionary, so how to say it is a guess: {0}</source>
   <translation>No está en el diccionario; su pronunciación es una suposición: {0}</translation>
  </message>
  <message>
   <source>Not on the class list</source>
   <translation>No está en la lista</translation>
  </message>
  <message>
   <source>Not said</source>
   <translation>Sin decir</translation>
  </message>
  <message>
   <source>Not scored</source>
   <translation>Sin evaluar</translation>
  </message>
  <message>
   <source>Not set for them</source>
   <translation>No se le asignó</translation>
  </message>
  <message>
   <source>Not sure</source>
   <translation>En duda</translation>
  </message>
  <message>
   <source>Not sure: {0}</source>
   <translation>En duda: {0}</translation>
  </message>
  <message>
   <source>Not tried</source>
   <translation>Sin intentar</translation>
  </message>
  <message>
   <source>Not tried yet</source>
   <translation>Sin intentar</translation>
  </message>
  <message>
   <source>Not yet</source>
   <translation>Todavía no</translation>
  </message>
  <message>
   <source>Note</source>
   <translation>Observación</translation>
  </message>
  <message>
   <source>Nothing has been handed in yet.</source>
   <translation>Aún no se ha entregado nada.</translation>
  </message>
  <message>
   <source>Nothing is due today. Choose a lesson, or practise your own words.</source>
   <translation>Hoy no hay nada que repasar. Elige una lección o practica tus propias palabras.</translation>
  </message>
  <message>
   <source>Noun or verb?</source>
   <translation>¿Sustantivo o verbo?</translation>
  </message>
  <message>
   <source>Noun: {0}</source>
   <translation>Sustantivo: {0}</translation>
  </message>
  <message>
   <source>Now choose any answer, to hear how it sounds.</source>
   <translation>Ahora elige cualquier respuesta para oír cómo suena.</translation>
  </message>
  <message>
   <source>Now speak</source>
   <translation>Ahora habla</translation>
  </message>
  <message>
   <source>On line {0}, “{1}” was not used. Give each word its own line.</source>
   <translation>En la línea {0} no se usó “{1}”. Pon cada palabra en su propia línea.</translation>
  </message>
  <message>
   <source>On your weak points: {0}</source>
   <translation>De lo que te cuesta: {0}</translation>
  </message>
  <message>
   <source>One sentence, many meanings</source>
   <translation>Una oración, varios sentidos</translation>
  </message>
  <message>
   <source>One student on each line, with an id and an e-mail address if you have them.</source>
   <translation>Una persona por línea, con su ID y su correo si los tienes.</translation>
  </message>
  <message>
   <source>One syllable</source>
   <translation>Una sílaba</translation>
  </message>
  <message>
   <source>Only music or other people were heard. Move nearer the microphone, or wait for quiet.</source>
   <translation>Solo se oyó música u otras personas. Acércate al micrófono o espera a que haya silencio.</translation>
  </message>
  <message>
   <source>Open</source>
   <translation>Abrir</translation>
  </message>
  <message>
   <source>Open a file…</source>
   <translation>Abrir archivo…</translation>
  </message>
  <message>
   <source>Open a sound file</source>
   <translation>Abrir un audio</translation>
  </message>
  <message>
   <source>Open a sound file as a take</source>
   <translation>Abrir un audio como intento</translation>
  </message>
  <message>
   <source>Open a text file</source>
   <translation>Abrir un texto</translation>
  </message>
  <message>
   <source>Open your mouth and breathe out softly. Keep your lips apart and your tongue down.</source>
   <translation>Abre la boca y suelta el aire suavemente. Deja los labios separados y la lengua abajo.</translation>
  </message>
  <message>
   <source>Open your mouth halfway, with your tongue at the front. Keep it short and still, as in “bed”.</source>
   <translation>Abre la boca a medias, con la lengua adelante. Hazlo corto y sin moverte, como en “bed”.</translation>
  </message>
  <message>
   <source>Open your mouth only halfway, and relax your lips and tongue. Keep it short, as in “cup”.</source>
   <translation>Abre la boca solo a medias y relaja los labios y la lengua. Hazlo corto, como en “cup”.</translation>
  </message>
  <message>
   <source>Open your mouth wide and spread your lips. Keep your tongue low at the front, as in “cat”.</source>
   <translation>Abre bien la boca y estira los labios. Deja la lengua abajo y adelante, como en “cat”.</translation>
  </message>
  <message>
   <source>Open your teacher's file, or drop it on this window.</source>
   <translation>Abre el archivo de tu docente o arrástralo a esta ventana.</translation>
  </message>
  <message>
   <source>Or double-click an item to begin with it.</source>
   <translation>O haz doble clic en un ejercicio.</translation>
  </message>
  <message>
   <source>Other sounds in the room hid your words. Move nearer the microphone, or wait for quiet.</source>
   <translation>Otros sonidos taparon tus palabras. Acércate al micrófono o espera a que haya silencio.</translation>
  </message>
  <message>
   <source>Out of</source>
   <translation>De</translation>
  </message>
  <message>
   <source>Out of this class</source>
   <translation>Fuera de esta clase</translation>
  </message>
  <message>
   <source>Overall</source>
   <translation>General</translation>
  </message>
  <message>
   <source>Overall {0} of 100 · Sounds {1} · Fluency {2} · Melody {3}</source>
   <translation>General {0} de 100 · Sonidos {1} · Fluidez {2} · Melodía {3}</translation>
  </message>
  <message>
   <source>Overall {0} → {1} · Sounds {2} → {3}</source>
   <translation>General {0} → {1} · Sonidos {2} → {3}</translation>
  </message>
  <message>
   <source>Overview</source>
   <translation>Resumen</translation>
  </message>
  <message>
   <source>PIN</source>
   <translation>PIN</translation>
  </message>
  <message>
   <source>PIN (optional)</source>
   <translation>PIN (opcional)</translation>
  </message>
  <message>
   <source>Pack and back</source>
   <translation>Pack y back</translation>
  </message>
  <message>
   <source>Pan and fan</source>
   <translation>Pan y fan</translation>
  </message>
  <message>
   <source>Passage</source>
   <translation>Lectura</translation>
  </message>
  <message>
   <source>Paste a talk, an interview answer or a reading passage, of up to 2,500 words.

If you like, mark a phrase's *strongest* word, or its tune: Really{{rise}}?</source>
   <translation>Pega una charla, una respuesta de entrevista o una lectura, de hasta 2500 palabras.

Si quieres, marca la palabra más *fuerte* de una frase, o su entonación: Really{{rise}}?</translation>
  </message>
  <message>
   <source>Pending</source>
   <translation>Pendiente</translation>
  </message>
  <message>
   <source>Pending your review, and not in the score: {0}.</source>
   <translation>Pendientes de tu revisión, y fuera del puntaje: {0}.</translation>
  </message>
  <message>
   <source>Pin and pen</source>
   <translation>Pin y pen</translation>
  </message>
  <message>
   <source>Pitch</source>
   <translation>Tono</translation>
  </message>
  <message>
   <source>Pitch (semitones)</source>
   <translation>Tono (semitonos)</translation>
  </message>
  <message>
   <source>Pitch points</source>
   <translation>Puntos de tono</translation>
  </message>
  <message>
   <source>Play</source>
   <translation>Oír</translation>
  </message>
  <message>
   <source>Play again</source>
   <translation>Jugar otra vez</translation>
  </message>
  <message>
   <source>Plot of pitch</source>
   <translation>Gráfica de tono</translation>
  </message>
  <message>
   <source>Plot of pitch and loudness</source>
   <translation>Gráfica de tono y volumen</translation>
  </message>
  <message>
   <source>Pool and pull</source>
   <translation>Pool y pull</translation>
  </message>
  <message>
   <source>Practice</source>
   <translation>Práctica</translation>
  </message>
  <message>
   <source>Practise</source>
   <translation>Practicar</translation>
  </message>
  <message>
   <source>Practise again</source>
   <translation>Practicar más</translation>
  </message>
  <message>
   <source>Practise again: {0}</source>
   <translation>Practica de nuevo: {0}</translation>
  </message>
  <message>
   <source>Practise these words</source>
   <translation>Practicar estas palabras</translation>
  </message>
  <message>
   <source>Practise this skill in every item</source>
   <translation>Practicar esta habilidad en todos los ejercicios</translation>
  </message>
  <message>
   <source>Practise to fill this chart.</source>
   <translation>Practica para llenar esta gráfica.</translation>
  </message>
  <message>
   <source>Press Record and read it all.</source>
   <translation>Presiona Grabar y léelo todo.</translation>
  </message>
  <message>
   <source>Press Record and say the whole sentence.</source>
   <translation>Presiona Grabar y di toda la oración.</translation>
  </message>
  <message>
   <source>Press Record and say the word.</source>
   <translation>Presiona Grabar y di la palabra.</translation>
  </message>
  <message>
   <source>Press a number to choose that syllable.</source>
   <translation>Presiona un número para elegir esa sílaba.</translation>
  </message>
  <message>
   <source>Press the back of your tongue up, keep its tip down, and hum through your nose.</source>
   <translation>Sube y aprieta la parte de atrás de la lengua, deja la punta abajo y saca la voz por la nariz.</translation>
  </message>
  <message>
   <source>Press the back of your tongue up, then let go with a puff of air. Do not use your voice.</source>
   <translation>Sube y aprieta la parte de atrás de la lengua, y suéltala con un soplo de aire. No uses la voz.</translation>
  </message>
  <message>
   <source>Press the back of your tongue up, then let go with your voice on.</source>
   <translation>Sube y aprieta la parte de atrás de la lengua, y suéltala con voz.</translation>
  </message>
  <message>
   <source>Press the button and say “Hello, how are you?”</source>
   <translation>Presiona el botón y di “Hello, how are you?”</translation>
  </message>
  <message>
   <source>Press the tip of your tongue behind your top teeth, keep your lips open, and hum through your nose.</source>
   <translation>Apoya la punta de la lengua detrás de los dientes de arriba, deja los labios abiertos y saca la voz por la nariz.</translation>
  </message>
  <message>
   <source>Press the tip of your tongue behind your top teeth, then let go with a puff of air. Do not use your voice.</source>
   <translation>Apoya la punta de la lengua detrás de los dientes de arriba y suéltala con un soplo de aire. No uses la voz.</translation>
  </message>
  <message>
   <source>Press the tip of your tongue behind your top teeth, then let go with your voice on.</source>
   <translation>Apoya la punta de la lengua detrás de los dientes de arriba y suéltala con voz.</translation>
  </message>
  <message>
   <source>Previous</source>
   <translation>Anterior</translation>
  </message>
  <message>
   <source>Previous phrase</source>
   <translation>Frase anterior</translation>
  </message>
  <message>
   <source>Price and prize</source>
   <translation>Price y prize</translation>
  </message>
  <message>
   <source>Program's verdict</source>
   <translation>Evaluación del programa</translation>
  </message>
  <message>
   <source>Program: {0}    You: {1}</source>
   <translation>Programa: {0}    Tú: {1}</translation>
  </message>
  <message>
   <source>Progress</source>
   <translation>Progreso</translation>
  </message>
  <message>
   <source>Pull your tongue back a little, push your lips forward and blow. Do not stop the air.</source>
   <translation>Lleva la lengua un poco atrás, saca los labios y sopla. No cortes el aire.</translation>
  </message>
  <message>
   <source>Pull your tongue back a little, push your lips forward, and blow with your voice on.</source>
   <translation>Lleva la lengua un poco atrás, saca los labios y sopla con voz.</translation>
  </message>
  <message>
   <source>Pull your tongue back and lift its tip, but do not let it touch. Round your lips a little.</source>
   <translation>Lleva la lengua atrás y levanta la punta, sin que toque nada. Redondea un poco los labios.</translation>
  </message>
  <message>
   <source>Push your lips forward into a small circle. Make it long, as in “food”.</source>
   <translation>Saca los labios y forma un círculo pequeño. Hazlo largo, como en “food”.</translation>
  </message>
  <message>
   <source>Put it aside</source>
   <translation>Apartarlo</translation>
  </message>
  <message>
   <source>Put no vowel before them: start “school” straight on the /s/.</source>
   <translation>No pongas una vocal antes: empieza “school” directo con la /s/.</translation>
  </message>
  <message>
   <source>Put square brackets around one word: She works at the [hospital].</source>
   <translation>Pon una palabra entre corchetes: She works at the [hospital].</translation>
  </message>
  <message>
   <source>Put stars around one word only in each phrase: the main accent.</source>
   <translation>Pon entre asteriscos una sola palabra de cada frase: la que lleva el énfasis.</translation>
  </message>
  <message>
   <source>Put the tip of your tongue between your teeth and blow gently. Do not use your voice.</source>
   <translation>Pon la punta de la lengua entre los dientes y sopla suave. No uses la voz.</translation>
  </message>
  <message>
   <source>Put the tip of your tongue between your teeth, and let air flow with your voice on.</source>
   <translation>Pon la punta de la lengua entre los dientes y deja salir el aire con voz.</translation>
  </message>
  <message>
   <source>Question or hint, if any</source>
   <translation>Pregunta o pista (opcional)</translation>
  </message>
  <message>
   <source>Questions</source>
   <translation>Preguntas</translation>
  </message>
  <message>
   <source>Read a whole talk in one take, and see what to fix first. Or shadow a speaker.</source>
   <translation>Lee toda una charla de una vez y mira qué corregir primero. O imita una voz.</translation>
  </message>
  <message>
   <source>Reading… {0}</source>
   <translation>Leyendo… {0}</translation>
  </message>
  <message>
   <source>Record</source>
   <translation>Grabar</translation>
  </message>
  <message>
   <source>Record your model</source>
   <translation>Grabar tu modelo</translation>
  </message>
  <message>
   <source>Record, and stop</source>
   <translation>Grabar y parar</translation>
  </message>
  <message>
   <source>Recordings</source>
   <translation>Grabaciones</translation>
  </message>
  <message>
   <source>Recordings with TextGrids, for Praat…</source>
   <translation>Grabaciones con TextGrids, para Praat…</translation>
  </message>
  <message>
   <source>Recovering a take that was cut off…</source>
   <translation>Recuperando un intento que se cortó…</translation>
  </message>
  <message>
   <source>Rehearse</source>
   <translation>Ensayar</translation>
  </message>
  <message>
   <source>Rehearse it as one talk</source>
   <translation>Ensayarlo como una charla</translation>
  </message>
  <message>
   <source>Relax your lips, and drop your tongue a little from “ee”. Keep it short, as in “sit”.</source>
   <translation>Relaja los labios y baja un poco la lengua desde “ee” (una i larga). Hazlo corto, como en “sit”.</translation>
  </message>
  <message>
   <source>Relax your whole mouth, and make a very short, weak “uh”, as at the start of “about”.</source>
   <translation>Relaja toda la boca y haz un “uh” muy corto y débil, como al inicio de “about”.</translation>
  </message>
  <message>
   <source>Remove</source>
   <translation>Quitar</translation>
  </message>
  <message>
   <source>Remove item</source>
   <translation>Quitar</translation>
  </message>
  <message>
   <source>Remove the PIN</source>
   <translation>Quitar el PIN</translation>
  </message>
  <message>
   <source>Rename this class</source>
   <translation>Renombrar esta clase</translation>
  </message>
  <message>
   <source>Rename this class…</source>
   <translation>Renombrar esta clase…</translation>
  </message>
  <message>
   <source>Rest your top teeth on your lower lip and blow with your voice on. Your lip should buzz.</source>
   <translation>Apoya los dientes de arriba en el labio de abajo y sopla con voz. El labio debe vibrar.</translation>
  </message>
  <message>
   <source>Rest your top teeth on your lower lip and blow. Do not use your voice.</source>
   <translation>Apoya los dientes de arriba en el labio de abajo y sopla. No uses la voz.</translation>
  </message>
  <message>
   <source>Restore a backup</source>
   <translation>Restaurar respaldo</translation>
  </message>
  <message>
   <source>Restore a backup…</source>
   <translation>Restaurar respaldo…</translation>
  </message>
  <message>
   <source>Restored. Students in the backup: {0}.</source>
   <translation>Se restauró. Estudiantes en el respaldo: {0}.</translation>
  </message>
  <message>
   <source>Restoring…</source>
   <translation>Restaurando…</translation>
  </message>
  <message>
   <source>Result</source>
   <translation>Resultado</translation>
  </message>
  <message>
   <source>Results</source>
   <translation>Resultados</translation>
  </message>
  <message>
   <source>Review</source>
   <translation>Revisar</translation>
  </message>
  <message>
   <source>Review ({0})</source>
   <translation>Revisar ({0})</translation>
  </message>
  <message>
   <source>Rhythm</source>
   <translation>Ritmo</translation>
  </message>
  <message>
   <source>Right</source>
   <translation>Bien</translation>
  </message>
  <message>
   <source>Right after a miss</source>
   <translation>Bien tras un error</translation>
  </message>
  <message>
   <source>Right, day by day</source>
   <translation>Aciertos por día</translation>
  </message>
  <message>
   <source>Right, lately</source>
   <translation>Aciertos recientes</translation>
  </message>
  <message>
   <source>Round your lips a little and pull your tongue back. Hold them still, as in “law”.</source>
   <translation>Redondea un poco los labios y lleva la lengua atrás. No los muevas, como en “law”.</translation>
  </message>
  <message>
   <source>Round your lips only a little, and relax your tongue. Keep it short, as in “book”.</source>
   <translation>Redondea apenas los labios y relaja la lengua. Hazlo corto, como en “book”.</translation>
  </message>
  <message>
   <source>Said right</source>
   <translation>Bien dicho</translation>
  </message>
  <message>
   <source>Said wrong</source>
   <translation>Mal dicho</translation>
  </message>
  <message>
   <source>Save</source>
   <translation>Guardar</translation>
  </message>
  <message>
   <source>Save and make the file…</source>
   <translation>Guardar y crear archivo…</translation>
  </message>
  <message>
   <source>Save the file…</source>
   <translation>Guardar archivo…</translation>
  </message>
  <message>
   <source>Saved {0}</source>
   <translation>Se guardó {0}</translation>
  </message>
  <message>
   <source>Saved {0} in {1}</source>
   <translation>Se guardó {0} en {1}</translation>
  </message>
  <message>
   <source>Saved {0}. Now send this file to your students.</source>
   <translation>Se guardó {0}. Ahora envía este archivo a tus estudiantes.</translation>
  </message>
  <message>
   <source>Saved {0}. Now send this file to your teacher.</source>
   <translation>Se guardó {0}. Ahora envía este archivo a tu docente.</translation>
  </message>
  <message>
   <source>Saved {0}. Recordings that were missing or damaged, and are not in it: {1}.</source>
   <translation>Se guardó {0}. Grabaciones que faltaban o estaban dañadas, y no se incluyeron: {1}.</translation>
  </message>
  <message>
   <source>Saved. Learners on this computer will find it under Homework.</source>
   <translation>Se guardó. Quienes practican en este equipo la verán en Tareas.</translation>
  </message>
  <message>
   <source>Saving…</source>
   <translation>Guardando…</translation>
  </message>
  <message>
   <source>Say a few sentences, and the sounds that are hard for you will be listed here.</source>
   <translation>Di algunas oraciones y aquí verás los sonidos que te cuestan.</translation>
  </message>
  <message>
   <source>Say each group of words in one go. Pause between groups, as at a comma.</source>
   <translation>Di cada grupo de palabras de corrido. Haz una pausa entre grupos, como en una coma.</translation>
  </message>
  <message>
   <source>Say engiNEER and JapaNESE. But COFfee and comMITtee break the rule.</source>
   <translation>Di engiNEER y JapaNESE. Pero COFfee y comMITtee rompen la regla.</translation>
  </message>
  <message>
   <source>Say every consonant at the end of the word, quickly and lightly.</source>
   <translation>Di todas las consonantes del final de la palabra, rápido y suave.</translation>
  </message>
  <message>
   <source>Say every word of the sentence.</source>
   <translation>Di todas las palabras de la oración.</translation>
  </message>
  <message>
   <source>Say fanTAStic and enerGETic. A few words break the rule, such as POLitics.</source>
   <translation>Di fanTAStic y enerGETic. Unas pocas palabras rompen la regla, como POLitics.</translation>
  </message>
  <message>
   <source>Say it</source>
   <translation>Dilo</translation>
  </message>
  <message>
   <source>Say it lightly: “{0}”</source>
   <translation>Dila suave: “{0}”</translation>
  </message>
  <message>
   <source>Say it like this</source>
   <translation>Dilo así</translation>
  </message>
  <message>
   <source>Say it once more.</source>
   <translation>Dilo una vez más.</translation>
  </message>
  <message>
   <source>Say lightly: {0}</source>
   <translation>Di suave: {0}</translation>
  </message>
  <message>
   <source>Say the consonants together, with no vowel between them: “sport”, not “support”.</source>
   <translation>Di las consonantes juntas, sin vocal entre ellas: “sport”, no “support”.</translation>
  </message>
  <message>
   <source>Say the first syllable quickly, then make the second one long.</source>
   <translation>Di rápido la primera sílaba y alarga la segunda.</translation>
  </message>
  <message>
   <source>Say the second part clearly, but lower: BEDroom, FOOTball.</source>
   <translation>Di la segunda parte clara, pero más grave: BEDroom, FOOTball.</translation>
  </message>
  <message>
   <source>Say the word to its very end.</source>
   <translation>Di la palabra hasta el final.</translation>
  </message>
  <message>
   <source>Say the words that were in the question low and fast.</source>
   <translation>Di graves y rápidas las palabras que ya estaban en la pregunta.</translation>
  </message>
  <message>
   <source>Say which meaning you want.</source>
   <translation>Indica qué significado quieres.</translation>
  </message>
  <message>
   <source>Say who you are first. Then {0} will open.</source>
   <translation>Primero di quién eres. Luego se abrirá {0}.</translation>
  </message>
  <message>
   <source>Say your name. Then read each line aloud, with a short pause after it.</source>
   <translation>Di tu nombre. Luego lee cada línea en voz alta, con una pausa corta después.</translation>
  </message>
  <message>
   <source>Say {0}: give the strong part its full, clear vowel.</source>
   <translation>Di {0}: dale a la parte fuerte su vocal completa y clara.</translation>
  </message>
  <message>
   <source>Say {0}: make syllable {1} a quick, weak “uh”.</source>
   <translation>Di {0}: haz de la sílaba {1} un “uh” rápido y débil.</translation>
  </message>
  <message>
   <source>Say {0}: make the strong part longer.</source>
   <translation>Di {0}: alarga la parte fuerte.</translation>
  </message>
  <message>
   <source>Say {0}: make the strong part louder.</source>
   <translation>Di {0}: sube el volumen en la parte fuerte.</translation>
  </message>
  <message>
   <source>Say {0}: make the strong part stand out.</source>
   <translation>Di {0}: haz que la parte fuerte resalte.</translation>
  </message>
  <message>
   <source>Say {0}: make your voice higher on the strong part.</source>
   <translation>Di {0}: haz la voz más aguda en la parte fuerte.</translation>
  </message>
  <message>
   <source>Say “Hello, how are you?”</source>
   <translation>Di “Hello, how are you?”</translation>
  </message>
  <message>
   <source>Say “{0}” more lightly.</source>
   <translation>Di “{0}” más suave.</translation>
  </message>
  <message>
   <source>Say “{0}” quickly, with a weak “uh” sound.</source>
   <translation>Di “{0}” rápido, con un sonido “uh” débil.</translation>
  </message>
  <message>
   <source>Score</source>
   <translation>Puntaje</translation>
  </message>
  <message>
   <source>Score (%)</source>
   <translation>Puntaje (%)</translation>
  </message>
  <message>
   <source>Score: {0}%.</source>
   <translation>Puntaje: {0}%.</translation>
  </message>
  <message>
   <source>Scores</source>
   <translation>Puntajes</translation>
  </message>
  <message>
   <source>Scores with pending items were left empty. Review those, and export again: {0}.</source>
   <translation>Los puntajes con ejercicios pendientes quedaron vacíos. Revísalos y exporta de nuevo: {0}.</translation>
  </message>
  <message>
   <source>Script</source>
   <translation>Texto</translation>
  </message>
  <message>
   <source>Script only</source>
   <translation>Solo el texto</translation>
  </message>
  <message>
   <source>See and she</source>
   <translation>See y she</translation>
  </message>
  <message>
   <source>See it as a student will</source>
   <translation>Ver como estudiante</translation>
  </message>
  <message>
   <source>Sentence</source>
   <translation>Oración</translation>
  </message>
  <message>
   <source>Sentence focus</source>
   <translation>Énfasis</translation>
  </message>
  <message>
   <source>Sentence focus needs a sentence. Put the word in one first.</source>
   <translation>El énfasis necesita una frase. Pon primero la palabra en una.</translation>
  </message>
  <message>
   <source>Session</source>
   <translation>Sesión</translation>
  </message>
  <message>
   <source>Sessions</source>
   <translation>Sesiones</translation>
  </message>
  <message>
   <source>Set PIN</source>
   <translation>Poner PIN</translation>
  </message>
  <message>
   <source>Set these sounds</source>
   <translation>Asignar sonidos</translation>
  </message>
  <message>
   <source>Set these words</source>
   <translation>Asignar palabras</translation>
  </message>
  <message>
   <source>Settings</source>
   <translation>Ajustes</translation>
  </message>
  <message>
   <source>Several classes have “{0}”: {1}. Choose one with --class.</source>
   <translation>Varias clases tienen “{0}”: {1}. Elige una con --class.</translation>
  </message>
  <message>
   <source>Shadow</source>
   <translation>Imitar</translation>
  </message>
  <message>
   <source>Share and chair</source>
   <translation>Share y chair</translation>
  </message>
  <message>
   <source>Share right without a miss</source>
   <translation>Aciertos sin errores</translation>
  </message>
  <message>
   <source>Sheep and ship</source>
   <translation>Sheep y ship</translation>
  </message>
  <message>
   <source>Short little words</source>
   <translation>Palabras pequeñas y cortas</translation>
  </message>
  <message>
   <source>Show me</source>
   <translation>Muéstrame</translation>
  </message>
  <message>
   <source>Show older homework</source>
   <translation>Ver tareas anteriores</translation>
  </message>
  <message>
   <source>Show or hide the details</source>
   <translation>Mostrar u ocultar los detalles</translation>
  </message>
  <message>
   <source>Show the class</source>
   <translation>Proyectar</translation>
  </message>
  <message>
   <source>Show the stress, in a review</source>
   <translation>Mostrar el acento, en un repaso</translation>
  </message>
  <message>
   <source>Skill</source>
   <translation>Habilidad</translation>
  </message>
  <message>
   <source>Skills</source>
   <translation>Habilidades</translation>
  </message>
  <message>
   <source>Skills over time</source>
   <translation>Avance por habilidad</translation>
  </message>
  <message>
   <source>Skip</source>
   <translation>Saltar</translation>
  </message>
  <message>
   <source>Skipped</source>
   <translation>Omitido</translation>
  </message>
  <message>
   <source>Slow</source>
   <translation>Lento</translation>
  </message>
  <message>
   <source>Smaller things marked in the script: {0}</source>
   <translation>Detalles menores marcados en el texto: {0}</translation>
  </message>
  <message>
   <source>Smile, and lift your tongue high at the front. Make it long, as in “see”.</source>
   <translation>Sonríe y sube bien la parte de adelante de la lengua. Hazlo largo, como en “see”.</translation>
  </message>
  <message>
   <source>Some everyday words start with a light syllable: aGAIN, toDAY, hoTEL.</source>
   <translation>Algunas palabras comunes empiezan con una sílaba suave: aGAIN, toDAY, hoTEL.</translation>
  </message>
  <message>
   <source>Some words change their stress with their job in the sentence.</source>
   <translation>Algunas palabras cambian de acento según su función en la oración.</translation>
  </message>
  <message>
   <source>Some words have a smaller beat after the main stress: BASketball, SUpermarket.</source>
   <translation>Algunas palabras tienen un acento menor después del principal: BASketball, SUpermarket.</translation>
  </message>
  <message>
   <source>Some words have a smaller beat before the main stress: underSTAND, unHAPpy.</source>
   <translation>Algunas palabras tienen un acento menor antes del principal: underSTAND, unHAPpy.</translation>
  </message>
  <message>
   <source>Something went wrong. Please try again. The details are in log.txt in your data folder.</source>
   <translation>Algo salió mal. Inténtalo de nuevo. Los detalles están en log.txt, en tu carpeta de datos.</translation>
  </message>
  <message>
   <source>Sound</source>
   <translation>Sonido</translation>
  </message>
  <message>
   <source>Sound files</source>
   <translation>Archivos de audio</translation>
  </message>
  <message>
   <source>Sounds</source>
   <translation>Sonidos</translation>
  </message>
  <message>
   <source>Sounds to work on: {0}</source>
   <translation>Sonidos por mejorar: {0}</translation>
  </message>
  <message>
   <source>Sounds: ship or sheep?</source>
   <translation>Sonidos: ¿ship o sheep?</translation>
  </message>
  <message>
   <source>Speak now</source>
   <translation>Habla ahora</translation>
  </message>
  <message>
   <source>Speak now · {0} of {1}</source>
   <translation>Habla ahora · {0} de {1}</translation>
  </message>
  <message>
   <source>Speaker</source>
   <translation>Original</translation>
  </message>
  <message>
   <source>Speakers</source>
   <translation>Altavoces</translation>
  </message>
  <message>
   <source>Stars mark the strongest word.</source>
   <translation>Los asteriscos marcan la palabra más fuerte.</translation>
  </message>
  <message>
   <source>Start</source>
   <translation>Empezar</translation>
  </message>
  <message>
   <source>Start from “ee” and slide into the next sound. Do not let your tongue touch the top of your mouth.</source>
   <translation>Empieza en “ee” (una i) y deslízate al siguiente sonido. No toques el paladar con la lengua.</translation>
  </message>
  <message>
   <source>Start high and let the rest fall away: HOSpital, ANimal.</source>
   <translation>Empieza agudo y deja caer el resto: HOSpital, ANimal.</translation>
  </message>
  <message>
   <source>Start high on the strongest word, and go down to the end of “{0}”.</source>
   <translation>Empieza alto en la palabra más fuerte y baja hasta el final de “{0}”.</translation>
  </message>
  <message>
   <source>Start high on the strongest word, go down, and come up again at the end of “{0}”.</source>
   <translation>Empieza alto en la palabra más fuerte, baja y vuelve a subir al final de “{0}”.</translation>
  </message>
  <message>
   <source>Start low on the strongest word, and climb to the end of “{0}”.</source>
   <translation>Empieza bajo en la palabra más fuerte y sube hasta el final de “{0}”.</translation>
  </message>
  <message>
   <source>Start with New: paste a word list, and send the file to your students.</source>
   <translation>Empieza con Nueva: pega una lista de palabras y envía el archivo a tus estudiantes.</translation>
  </message>
  <message>
   <source>Start with round lips, then spread them and slide toward “ee”, as in “boy”.</source>
   <translation>Empieza con los labios redondos, luego estíralos y deslízate hacia “ee” (una i), como en “boy”.</translation>
  </message>
  <message>
   <source>Start with your mouth half open, then close your lips into a small circle, as in “go”.</source>
   <translation>Empieza con la boca medio abierta y cierra los labios en un círculo pequeño, como en “go”.</translation>
  </message>
  <message>
   <source>Start with your mouth half open, then slide toward “ee”, as in “day”.</source>
   <translation>Empieza con la boca medio abierta y deslízate hacia “ee” (una i), como en “day”.</translation>
  </message>
  <message>
   <source>Start with your mouth wide open, then close your lips into a circle, as in “now”.</source>
   <translation>Empieza con la boca bien abierta y cierra los labios en un círculo, como en “now”.</translation>
  </message>
  <message>
   <source>Start with your mouth wide open, then slide toward “ee”, as in “my”.</source>
   <translation>Empieza con la boca bien abierta y deslízate hacia “ee” (una i), como en “my”.</translation>
  </message>
  <message>
   <source>Stays level</source>
   <translation>Queda igual</translation>
  </message>
  <message>
   <source>Step up to the middle syllable, then step down: baNAna, comPUter.</source>
   <translation>Sube en la sílaba del medio y luego baja: baNAna, comPUter.</translation>
  </message>
  <message>
   <source>Still listening…</source>
   <translation>Sigo escuchando…</translation>
  </message>
  <message>
   <source>Still to be heard by your teacher, and not in the score: {0}.</source>
   <translation>Falta que tu docente los oiga, y no cuentan en el puntaje: {0}.</translation>
  </message>
  <message>
   <source>Stop</source>
   <translation>Parar</translation>
  </message>
  <message>
   <source>Stop the air with your tongue, as for “d”, then let go with your lips forward and your voice on.</source>
   <translation>Corta el aire con la lengua, como para “d”, y suéltalo con los labios hacia afuera y con voz.</translation>
  </message>
  <message>
   <source>Stop the air with your tongue, as for “t”, then let go into “sh”. Do not use your voice.</source>
   <translation>Corta el aire con la lengua, como para “t”, y suéltalo en “sh”. No uses la voz.</translation>
  </message>
  <message>
   <source>Stress Tutor could not use {0} ({1}). Check that it is a folder on a disk with free space.</source>
   <translation>Stress Tutor no pudo usar {0} ({1}). Revisa que sea una carpeta en un disco con espacio libre.</translation>
  </message>
  <message>
   <source>Stress Tutor is already running with the data in {0}. Close it first.</source>
   <translation>Stress Tutor ya está abierto con los datos de {0}. Ciérralo primero.</translation>
  </message>
  <message>
   <source>Stress Tutor may not write in {0}. Make it writable, or use another folder.</source>
   <translation>Stress Tutor no tiene permiso para escribir en {0}. Dale permiso o usa otra carpeta.</translation>
  </message>
  <message>
   <source>Stress in “{0}”</source>
   <translation>El acento de “{0}”</translation>
  </message>
  <message>
   <source>Stress the bold parts. You may pause at a |. If you stumble, say it again.</source>
   <translation>Acentúa lo que está en negrita. Puedes hacer una pausa en |. Si te trabas, repítelo.</translation>
  </message>
  <message>
   <source>Stress the first syllable of the noun or adjective, and the second of the verb.</source>
   <translation>Acentúa la primera sílaba del sustantivo o adjetivo, y la segunda del verbo.</translation>
  </message>
  <message>
   <source>Stress the root that follows: reDUCE, conFIRM, preVENT.</source>
   <translation>Acentúa la raíz que sigue: reDUCE, conFIRM, preVENT.</translation>
  </message>
  <message>
   <source>Stress the syllable just before -ic, -ics or -ical.</source>
   <translation>Acentúa la sílaba justo antes de -ic, -ics o -ical.</translation>
  </message>
  <message>
   <source>Stress the syllable just before -ity or -ety.</source>
   <translation>Acentúa la sílaba justo antes de -ity o -ety.</translation>
  </message>
  <message>
   <source>Stress the syllable just before -tion, -sion or -cian. TELevision is an exception.</source>
   <translation>Acentúa la sílaba justo antes de -tion, -sion o -cian. TELevision es una excepción.</translation>
  </message>
  <message>
   <source>Strong and clear</source>
   <translation>Fuerte y clara</translation>
  </message>
  <message>
   <source>Strong word</source>
   <translation>Palabra fuerte</translation>
  </message>
  <message>
   <source>Strongest word</source>
   <translation>La más fuerte</translation>
  </message>
  <message>
   <source>Student</source>
   <translation>Estudiante</translation>
  </message>
  <message>
   <source>Student id</source>
   <translation>ID</translation>
  </message>
  <message>
   <source>Student: {0}</source>
   <translation>Estudiante: {0}</translation>
  </message>
  <message>
   <source>Students</source>
   <translation>Estudiantes</translation>
  </message>
  <message>
   <source>Students and words</source>
   <translation>Estudiantes y palabras</translation>
  </message>
  <message>
   <source>Students on the list: {0}. New to this class: {1}.</source>
   <translation>Estudiantes en la lista: {0}. Nuevos en esta clase: {1}.</translation>
  </message>
  <message>
   <source>Summary</source>
   <translation>Resumen</translation>
  </message>
  <message>
   <source>Syllable</source>
   <translation>Sílaba</translation>
  </message>
  <message>
   <source>Syllable centre</source>
   <translation>Núcleo silábico</translation>
  </message>
  <message>
   <source>Syllable {0} may have been the strongest, but that was not clear.</source>
   <translation>Quizá la sílaba {0} fue la más fuerte, pero no quedó claro.</translation>
  </message>
  <message>
   <source>Syllable {1} of {0} was missing. Say it lightly.</source>
   <translation>Faltó la sílaba {1} de {0}. Dila suave.</translation>
  </message>
  <message>
   <source>Take</source>
   <translation>Intento</translation>
  </message>
  <message>
   <source>Take this class out of the archive</source>
   <translation>Desarchivar esta clase</translation>
  </message>
  <message>
   <source>Take to compare with</source>
   <translation>Intento para comparar</translation>
  </message>
  <message>
   <source>Take {0} · {1}</source>
   <translation>Intento {0} · {1}</translation>
  </message>
  <message>
   <source>Teach again</source>
   <translation>Volver a enseñar</translation>
  </message>
  <message>
   <source>Teacher</source>
   <translation>Docente</translation>
  </message>
  <message>
   <source>Teacher heard</source>
   <translation>Docente oyó</translation>
  </message>
  <message>
   <source>Teacher's PIN</source>
   <translation>PIN de docente</translation>
  </message>
  <message>
   <source>Teacher's comment</source>
   <translation>Comentario docente</translation>
  </message>
  <message>
   <source>Teacher's verdict</source>
   <translation>Evaluación docente</translation>
  </message>
  <message>
   <source>Teaches</source>
   <translation>Enseña</translation>
  </message>
  <message>
   <source>Test the microphone</source>
   <translation>Probar el micrófono</translation>
  </message>
  <message>
   <source>Text to rehearse</source>
   <translation>Texto para ensayar</translation>
  </message>
  <message>
   <source>Texts</source>
   <translation>Textos</translation>
  </message>
  <message>
   <source>That attempt has been deleted.</source>
   <translation>Ese intento se eliminó.</translation>
  </message>
  <message>
   <source>That is not the PIN.</source>
   <translation>Ese no es el PIN.</translation>
  </message>
  <message>
   <source>That learner has been deleted.</source>
   <translation>Ese perfil se eliminó.</translation>
  </message>
  <message>
   <source>That name is taken. Choose it in the list, or add your family name.</source>
   <translation>Ese nombre ya existe. Elígelo en la lista o agrega tu apellido.</translation>
  </message>
  <message>
   <source>That sounded like other words. Read the sentence and say it again.</source>
   <translation>Eso sonó como otras palabras. Lee la oración y dila otra vez.</translation>
  </message>
  <message>
   <source>That take could not be judged.</source>
   <translation>No se pudo evaluar ese intento.</translation>
  </message>
  <message>
   <source>That was flat: no syllable stood out.</source>
   <translation>Sonó plano: ninguna sílaba resaltó.</translation>
  </message>
  <message>
   <source>That was the last one. Go back and choose Export to make the feedback files.</source>
   <translation>Ese fue el último. Vuelve y elige Exportar para crear los archivos de comentarios.</translation>
  </message>
  <message>
   <source>That was the last phrase. Now read it all in one take.</source>
   <translation>Esa fue la última frase. Ahora léelo todo de una vez.</translation>
  </message>
  <message>
   <source>That was too loud. Move a little away from the microphone.</source>
   <translation>Sonó muy fuerte. Aléjate un poco del micrófono.</translation>
  </message>
  <message>
   <source>That was too quiet. Move closer, or choose another microphone.</source>
   <translation>Sonó muy bajo. Acércate o elige otro micrófono.</translation>
  </message>
  <message>
   <source>The /{0}/ in “{1}” was missing.</source>
   <translation>Faltó el sonido /{0}/ de “{1}”.</translation>
  </message>
  <message>
   <source>The /{0}/ in “{1}” was not clear.</source>
   <translation>El sonido /{0}/ de “{1}” no quedó claro.</translation>
  </message>
  <message>
   <source>The /{0}/ in “{1}” was not right.</source>
   <translation>El sonido /{0}/ de “{1}” no salió bien.</translation>
  </message>
  <message>
   <source>The PIN's file is damaged. The teacher's guide says how to reset it.</source>
   <translation>El archivo del PIN está dañado. La guía para docentes explica cómo restablecerlo.</translation>
  </message>
  <message>
   <source>The accented word says: this one, and not another.</source>
   <translation>La palabra con énfasis dice: esto, y no otra cosa.</translation>
  </message>
  <message>
   <source>The analysis stopped unexpectedly. Please try again.</source>
   <translation>El análisis se detuvo de pronto. Inténtalo de nuevo.</translation>
  </message>
  <message>
   <source>The backup of {0} is restored.</source>
   <translation>Se restauró el respaldo de {0}.</translation>
  </message>
  <message>
   <source>The column that starts with “{0}” was not used: another holds the English.</source>
   <translation>No se usó la columna que empieza con “{0}”: el inglés está en otra.</translation>
  </message>
  <message>
   <source>The computer's choice</source>
   <translation>Según el equipo</translation>
  </message>
  <message>
   <source>The damaged data is erased.</source>
   <translation>Se borraron los datos dañados.</translation>
  </message>
  <message>
   <source>The data in {0} was saved by a newer Stress Tutor. Install the newest version.</source>
   <translation>Los datos de {0} se guardaron con un Stress Tutor más nuevo. Instala la última versión.</translation>
  </message>
  <message>
   <source>The database in {0} is damaged. Nothing has been deleted. Move tutor.sqlite3 out of that folder, start again and restore a backup.</source>
   <translation>La base de datos de {0} está dañada. No se borró nada. Saca tutor.sqlite3 de esa carpeta, vuelve a abrir el programa y restaura un respaldo.</translation>
  </message>
  <message>
   <source>The dictionary stresses “{0}” as {1}, not {2}.</source>
   <translation>El diccionario acentúa “{0}” como {1}, no {2}.</translation>
  </message>
  <message>
   <source>The disk that holds {0} is full. Free some space and try again.</source>
   <translation>El disco donde está {0} está lleno. Libera espacio e inténtalo de nuevo.</translation>
  </message>
  <message>
   <source>The download of the model voice broke off. Try again: it goes on from where it stopped.</source>
   <translation>La descarga de la voz modelo se cortó. Inténtalo de nuevo: seguirá donde quedó.</translation>
  </message>
  <message>
   <source>The ending -ed</source>
   <translation>La terminación -ed</translation>
  </message>
  <message>
   <source>The ending -s</source>
   <translation>La terminación -s</translation>
  </message>
  <message>
   <source>The ending itself is always weak: atTENtion, deCIsion, muSIcian.</source>
   <translation>La terminación siempre es débil: atTENtion, deCIsion, muSIcian.</translation>
  </message>
  <message>
   <source>The ending keeps a clear vowel, but stays low: CELebrate, aPOLogize.</source>
   <translation>La terminación conserva una vocal clara, pero queda grave: CELebrate, aPOLogize.</translation>
  </message>
  <message>
   <source>The endings -ee, -eer, -ese, -ique and -ette usually take the stress themselves.</source>
   <translation>Las terminaciones -ee, -eer, -ese, -ique y -ette suelen llevar el acento.</translation>
  </message>
  <message>
   <source>The endings -ment, -ness, -ful, -less, -ly and -able nearly always leave the stress where it was.</source>
   <translation>Las terminaciones -ment, -ness, -ful, -less, -ly y -able casi siempre dejan el acento donde estaba.</translation>
  </message>
  <message>
   <source>The file will hold your name, and recordings of your voice with their results: {0} (about {1}). It holds none of your other practice.</source>
   <translation>El archivo tendrá tu nombre y grabaciones de tu voz con sus resultados: {0} (cerca de {1}). No incluye el resto de tu práctica.</translation>
  </message>
  <message>
   <source>The folder {0} does not exist. Create it, or choose another.</source>
   <translation>La carpeta {0} no existe. Créala o elige otra.</translation>
  </message>
  <message>
   <source>The folder {0} holds nothing to import.</source>
   <translation>La carpeta {0} no tiene nada para importar.</translation>
  </message>
  <message>
   <source>The folder {0} was not opened. Import it by itself.</source>
   <translation>No se abrió la carpeta {0}. Impórtala por separado.</translation>
  </message>
  <message>
   <source>The id on line {0} has lost digits. Format that column as text.</source>
   <translation>El id de la línea {0} ha perdido cifras. Da a esa columna formato de texto.</translation>
  </message>
  <message>
   <source>The learner must make one word the strongest.</source>
   <translation>Tu estudiante debe decir una palabra más fuerte que las demás.</translation>
  </message>
  <message>
   <source>The learner's voice must move this way at the end.</source>
   <translation>La voz de tu estudiante debe moverse así al final.</translation>
  </message>
  <message>
   <source>The list is of several classes: {0}. Give this class one of those names, or split the list.</source>
   <translation>La lista es de varias clases: {0}. Ponle a esta clase uno de esos nombres o divide la lista.</translation>
  </message>
  <message>
   <source>The little words must be weak, and pauses must not break the sense.</source>
   <translation>Las palabras pequeñas deben ser débiles, y las pausas no deben cortar el sentido.</translation>
  </message>
  <message>
   <source>The main accent was not clear. Try again, and make {0} stand out.</source>
   <translation>El énfasis no quedó claro. Inténtalo de nuevo y haz que {0} resalte.</translation>
  </message>
  <message>
   <source>The main accent was on {0}.</source>
   <translation>El énfasis estuvo en {0}.</translation>
  </message>
  <message>
   <source>The mark out of 100 that an expert might give your sentences. It is an estimate.</source>
   <translation>La nota sobre 100 que una persona experta podría dar a tus oraciones. Es aproximada.</translation>
  </message>
  <message>
   <source>The marks of {0} stay in this gradebook. Only later work is set in the new class.</source>
   <translation>Las notas de {0} quedan en este registro. En la nueva clase solo se le asignan las tareas posteriores.</translation>
  </message>
  <message>
   <source>The microphone gives no sound. Check that it is not muted, and allow Stress Tutor to use it in your computer's privacy settings, under Microphone.</source>
   <translation>El micrófono no capta nada. Revisa que no esté silenciado y permite que Stress Tutor lo use en los ajustes de privacidad de tu equipo, en Micrófono.</translation>
  </message>
  <message>
   <source>The microphone gives no sound. Check that it is not muted.</source>
   <translation>El micrófono no capta nada. Revisa que no esté silenciado.</translation>
  </message>
  <message>
   <source>The microphone is busy. Close other programs that use it, or choose another in Settings.</source>
   <translation>El micrófono está ocupado. Cierra los programas que lo usan o elige otro en Ajustes.</translation>
  </message>
  <message>
   <source>The microphone stopped. Check that it is plugged in, then try again.</source>
   <translation>El micrófono se detuvo. Revisa que esté conectado e inténtalo de nuevo.</translation>
  </message>
  <message>
   <source>The microphone would not open ({0}). Plug it in again, or choose another in Settings.</source>
   <translation>No se pudo abrir el micrófono ({0}). Conéctalo de nuevo o elige otro en Ajustes.</translation>
  </message>
  <message>
   <source>The model voice could not be downloaded ({0}). Check the internet connection and the free space on the disk, then try again.</source>
   <translation>No se pudo descargar la voz modelo ({0}). Revisa la conexión a internet y el espacio libre en el disco, e inténtalo de nuevo.</translation>
  </message>
  <message>
   <source>The model voice is not installed. Download it to hear sentences.</source>
   <translation>La voz modelo no está instalada. Descárgala para oír oraciones.</translation>
  </message>
  <message>
   <source>The model voice was damaged on its way here. Download it again.</source>
   <translation>La voz modelo llegó dañada. Descárgala de nuevo.</translation>
  </message>
  <message>
   <source>The mouth from the side</source>
   <translation>La boca de perfil</translation>
  </message>
  <message>
   <source>The mouth from the side, saying /{0}/</source>
   <translation>La boca de perfil, al decir /{0}/</translation>
  </message>
  <message>
   <source>The noun is stressed first (a REcord), the verb second (to reCORD).</source>
   <translation>El sustantivo se acentúa al inicio (a REcord), y el verbo, en la segunda sílaba (to reCORD).</translation>
  </message>
  <message>
   <source>The noun made from the same words is stressed first: a WORKout.</source>
   <translation>El sustantivo formado con esas palabras se acentúa al inicio: a WORKout.</translation>
  </message>
  <message>
   <source>The recording is longer than {0} minutes. Cut it shorter.</source>
   <translation>La grabación dura más de {0} minutos. Recórtala.</translation>
  </message>
  <message>
   <source>The recording is missing or damaged, so this try could not be checked.</source>
   <translation>La grabación falta o está dañada, así que no se pudo evaluar este intento.</translation>
  </message>
  <message>
   <source>The recording is too loud and distorted. Move back from the microphone.</source>
   <translation>La grabación suena muy fuerte y distorsionada. Aléjate del micrófono.</translation>
  </message>
  <message>
   <source>The recording {0} is missing or damaged. Restore a backup to get it back.</source>
   <translation>La grabación {0} falta o está dañada. Restaura un respaldo para recuperarla.</translation>
  </message>
  <message>
   <source>The result of this try was damaged. Its recording is still here.</source>
   <translation>El resultado de este intento se dañó. Su grabación sigue aquí.</translation>
  </message>
  <message>
   <source>The room was too noisy to hear the stress in “{0}”. Move nearer the microphone and try again.</source>
   <translation>Había demasiado ruido para oír el acento de “{0}”. Acércate al micrófono e inténtalo de nuevo.</translation>
  </message>
  <message>
   <source>The room was too noisy to hear “{0}”. Move nearer the microphone and try again.</source>
   <translation>Había demasiado ruido para oír “{0}”. Acércate al micrófono e inténtalo de nuevo.</translation>
  </message>
  <message>
   <source>The same PIN again</source>
   <translation>Repite el PIN</translation>
  </message>
  <message>
   <source>The saved progress is damaged and cannot be opened. You can put it aside, start afresh and restore a backup. Nothing will be deleted.</source>
   <translation>El progreso guardado está dañado y no se puede abrir. Puedes apartarlo, empezar de nuevo y restaurar un respaldo. No se borrará nada.</translation>
  </message>
  <message>
   <source>The score is the share of items said right in the end; pending items do not count. The trend is the share right without a miss, on each day of practice.</source>
   <translation>El puntaje es el porcentaje de ejercicios que al final se dijeron bien; los pendientes no cuentan. El avance es el porcentaje de aciertos sin errores en cada día de práctica.</translation>
  </message>
  <message>
   <source>The sentence for bare words</source>
   <translation>La frase para palabras sueltas</translation>
  </message>
  <message>
   <source>The sentence must hold “{0}”, or ___ where it goes.</source>
   <translation>La oración debe tener “{0}”, o ___ en su lugar.</translation>
  </message>
  <message>
   <source>The sentence on line {0} was not used.</source>
   <translation>No se usó la oración de la línea {0}.</translation>
  </message>
  <message>
   <source>The sheet “{0}” was not read. To use it, copy its cells and paste them.</source>
   <translation>No se leyó la hoja “{0}”. Para usarla, copia sus celdas y pégalas.</translation>
  </message>
  <message>
   <source>The skill must be one of these: {0}.</source>
   <translation>La habilidad debe ser una de estas: {0}.</translation>
  </message>
  <message>
   <source>The sound /{0}/ in: {1}</source>
   <translation>El sonido /{0}/ en: {1}</translation>
  </message>
  <message>
   <source>The sound device does not answer. Plug it in again, or choose another in Settings.</source>
   <translation>El dispositivo de sonido no responde. Conéctalo de nuevo o elige otro en Ajustes.</translation>
  </message>
  <message>
   <source>The sound devices cannot be listed. Plug them in again; sound files still work.</source>
   <translation>No se pueden ver los dispositivos de sonido. Conéctalos de nuevo; los archivos de audio siguen funcionando.</translation>
  </message>
  <message>
   <source>The sound library PortAudio did not start. Install it; sound files still work.</source>
   <translation>La biblioteca de sonido PortAudio no se inició. Instálala; los archivos de audio siguen funcionando.</translation>
  </message>
  <message>
   <source>The speaker does not pause between “{0}” and “{1}”.</source>
   <translation>La voz original no hace pausa entre “{0}” y “{1}”.</translation>
  </message>
  <message>
   <source>The speaker makes “{0}” stand out. Say it longer and stronger.</source>
   <translation>La voz original hace resaltar “{0}”. Dila más larga y más fuerte.</translation>
  </message>
  <message>
   <source>The speaker pauses after “{0}”. Stop there for a moment.</source>
   <translation>La voz original hace una pausa después de “{0}”. Para ahí un momento.</translation>
  </message>
  <message>
   <source>The speaker says “{0}” lightly. Make it shorter and softer.</source>
   <translation>La voz original dice “{0}” suave. Dila más corta y más suave.</translation>
  </message>
  <message>
   <source>The speaker's pitch, strong words and pauses, and yours</source>
   <translation>El tono, las palabras fuertes y las pausas de la voz original y de la tuya</translation>
  </message>
  <message>
   <source>The speaker's strong words: {0}</source>
   <translation>Palabras fuertes de la voz original: {0}</translation>
  </message>
  <message>
   <source>The spelling of these words tempts many learners to stress the wrong syllable.</source>
   <translation>Por cómo se escriben estas palabras, mucha gente acentúa la sílaba equivocada.</translation>
  </message>
  <message>
   <source>The stress can move when a word gets a new ending.</source>
   <translation>El acento puede moverse cuando una palabra cambia de terminación.</translation>
  </message>
  <message>
   <source>The stress is nearly always just before -ious, -eous, -ial, -ian or -ient.</source>
   <translation>El acento casi siempre va justo antes de -ious, -eous, -ial, -ian o -ient.</translation>
  </message>
  <message>
   <source>The stress on line {0} was not used.</source>
   <translation>No se usó el acento de la línea {0}.</translation>
  </message>
  <message>
   <source>The stress seemed right, but syllable {0} was nearly as strong.</source>
   <translation>El acento pareció correcto, pero la sílaba {0} sonó casi igual de fuerte.</translation>
  </message>
  <message>
   <source>The stress seemed right, but the word was hard to hear. Say {0} again, clearly.</source>
   <translation>El acento pareció correcto, pero la palabra no se oyó bien. Di {0} otra vez, con claridad.</translation>
  </message>
  <message>
   <source>The stress was not clear. Try again, and make {0} stand out.</source>
   <translation>El acento no quedó claro. Inténtalo de nuevo y haz que {0} resalte.</translation>
  </message>
  <message>
   <source>The strongest word</source>
   <translation>La palabra más fuerte</translation>
  </message>
  <message>
   <source>The syllable “{0}” was missing. Say it lightly.</source>
   <translation>Faltó la sílaba “{0}”. Dila suave.</translation>
  </message>
  <message>
   <source>The term's name</source>
   <translation>Nombre del periodo</translation>
  </message>
  <message>
   <source>The text has more than {0} characters. Paste a shorter part.</source>
   <translation>El texto tiene más de {0} caracteres. Pega una parte más corta.</translation>
  </message>
  <message>
   <source>The text has more than {0} words. Use a shorter part of it.</source>
   <translation>El texto tiene más de {0} palabras. Usa una parte más corta.</translation>
  </message>
  <message>
   <source>The text is longer than {0} characters. Shorten it.</source>
   <translation>El texto tiene más de {0} caracteres. Acórtalo.</translation>
  </message>
  <message>
   <source>The text is too long. Use a part of it, of up to {0} words.</source>
   <translation>El texto es demasiado largo. Usa una parte de hasta {0} palabras.</translation>
  </message>
  <message>
   <source>The text must be exactly what is said in {0}.</source>
   <translation>El texto debe ser exactamente lo que se dice en {0}.</translation>
  </message>
  <message>
   <source>The translations were made by a language model.</source>
   <translation>Las traducciones las hizo un modelo de lenguaje.</translation>
  </message>
  <message>
   <source>The tune was not clear. Make the movement bigger and slower.</source>
   <translation>La entonación no quedó clara. Haz el cambio de tono más grande y más lento.</translation>
  </message>
  <message>
   <source>The two PINs differ. Type them again.</source>
   <translation>Los dos PIN no coinciden. Escríbelos de nuevo.</translation>
  </message>
  <message>
   <source>The weak vowel</source>
   <translation>La vocal débil</translation>
  </message>
  <message>
   <source>The word's vowels and consonants are marked.</source>
   <translation>Se evalúan las vocales y las consonantes de la palabra.</translation>
  </message>
  <message>
   <source>Then stop: add no vowel after them.</source>
   <translation>Luego para: no agregues una vocal después.</translation>
  </message>
  <message>
   <source>There are no attempts here.</source>
   <translation>Aquí no hay intentos.</translation>
  </message>
  <message>
   <source>There are no labels yet. Give your verdict on some attempts first.</source>
   <translation>Aún no hay etiquetas. Primero evalúa algunos intentos.</translation>
  </message>
  <message>
   <source>There are no words in the text. Type the sentence that you will say.</source>
   <translation>El texto no tiene palabras. Escribe la oración que vas a decir.</translation>
  </message>
  <message>
   <source>There is already a class called “{0}”. Choose another name.</source>
   <translation>Ya hay una clase llamada “{0}”. Elige otro nombre.</translation>
  </message>
  <message>
   <source>There is no stress to get wrong here.</source>
   <translation>Aquí no puedes equivocarte de acento.</translation>
  </message>
  <message>
   <source>There is nothing to hand in yet. Practise first, then choose a session.</source>
   <translation>Aún no hay nada que entregar. Practica primero y luego elige una sesión.</translation>
  </message>
  <message>
   <source>There is too much noise. Find a quieter place or move nearer the microphone.</source>
   <translation>Hay demasiado ruido. Busca un lugar más tranquilo o acércate al micrófono.</translation>
  </message>
  <message>
   <source>These classes keep all their marks, under the term's name. Their work is no longer set.</source>
   <translation>Estas clases conservan todas sus notas, con el nombre del periodo. Sus tareas dejan de estar asignadas.</translation>
  </message>
  <message>
   <source>These count as missed.</source>
   <translation>Estas cuentan como falladas.</translation>
  </message>
  <message>
   <source>These do not count yet.</source>
   <translation>Todavía no cuentan.</translation>
  </message>
  <message>
   <source>These marks are provisional until the recordings have been heard here.</source>
   <translation>Estas notas son provisionales hasta que las grabaciones se analicen aquí.</translation>
  </message>
  <message>
   <source>These marks are provisional. Hearing the recordings: {0} of {1}.</source>
   <translation>Estas notas son provisionales. Analizando las grabaciones: {0} de {1}.</translation>
  </message>
  <message>
   <source>These words go DA-da-da: one strong syllable, then two lighter ones.</source>
   <translation>Estas palabras suenan DA-da-da: una sílaba fuerte y luego dos más suaves.</translation>
  </message>
  <message>
   <source>These words go da-DA-da: weak, strong, weak.</source>
   <translation>Estas palabras suenan da-DA-da: débil, fuerte, débil.</translation>
  </message>
  <message>
   <source>They and day</source>
   <translation>They y day</translation>
  </message>
  <message>
   <source>They keep it at the end: "I kn swim", but "Yes, I CAN."</source>
   <translation>La conservan al final: “I kn swim”, pero “Yes, I CAN.”</translation>
  </message>
  <message>
   <source>Thin and thing</source>
   <translation>Thin y thing</translation>
  </message>
  <message>
   <source>Things to say: {0}.</source>
   <translation>Cosas que decir: {0}.</translation>
  </message>
  <message>
   <source>Think and sink</source>
   <translation>Think y sink</translation>
  </message>
  <message>
   <source>ThirTEEN and THIRty</source>
   <translation>ThirTEEN y THIRty</translation>
  </message>
  <message>
   <source>This does not count against you.</source>
   <translation>Esto no cuenta como error.</translation>
  </message>
  <message>
   <source>This file ({0}) has no sound in it. Choose a recording.</source>
   <translation>Este archivo ({0}) no tiene sonido. Elige una grabación.</translation>
  </message>
  <message>
   <source>This file is damaged, or is not a recording. Save the recording as WAV, MP3 or M4A.</source>
   <translation>Este archivo está dañado o no es una grabación. Guarda la grabación como WAV, MP3 o M4A.</translation>
  </message>
  <message>
   <source>This is a first guess. It changes as you practise.</source>
   <translation>Es un primer cálculo. Cambia a medida que practicas.</translation>
  </message>
  <message>
   <source>This part is right</source>
   <translation>Esta parte está bien</translation>
  </message>
  <message>
   <source>This part of the recording was not clear enough to judge.</source>
   <translation>Esta parte de la grabación no se oyó lo bastante clara para evaluarla.</translation>
  </message>
  <message>
   <source>This sentence has no weak forms (to, of, can), so there is little to score.</source>
   <translation>Esta frase no tiene formas débiles (to, of, can), así que hay poco que puntuar.</translation>
  </message>
  <message>
   <source>This text has a speaker to shadow.</source>
   <translation>Este texto tiene una voz para imitar.</translation>
  </message>
  <message>
   <source>This try was not saved.</source>
   <translation>Este intento no se guardó.</translation>
  </message>
  <message>
   <source>This word has one syllable, so it has no stress to score. Try Sounds.</source>
   <translation>Esta palabra tiene una sílaba, así que no hay acento que evaluar. Prueba con Sonidos.</translation>
  </message>
  <message>
   <source>This word is in no dictionary. Check its spelling, then click its stressed syllable.</source>
   <translation>Esta palabra no está en ningún diccionario. Revisa cómo se escribe y haz clic en su sílaba fuerte.</translation>
  </message>
  <message>
   <source>This word was not heard</source>
   <translation>Esta palabra no se oyó</translation>
  </message>
  <message>
   <source>Thought groups</source>
   <translation>Grupos de palabras</translation>
  </message>
  <message>
   <source>Three and tree</source>
   <translation>Three y tree</translation>
  </message>
  <message>
   <source>Three syllables: stress the first</source>
   <translation>Tres sílabas: la primera</translation>
  </message>
  <message>
   <source>Three syllables: stress the middle</source>
   <translation>Tres sílabas: la del medio</translation>
  </message>
  <message>
   <source>Tick the sessions that your teacher may hear.</source>
   <translation>Marca las sesiones que tu docente puede oír.</translation>
  </message>
  <message>
   <source>Time</source>
   <translation>Hora</translation>
  </message>
  <message>
   <source>Time and dime</source>
   <translation>Time y dime</translation>
  </message>
  <message>
   <source>Title</source>
   <translation>Título</translation>
  </message>
  <message>
   <source>To check</source>
   <translation>Verificar</translation>
  </message>
  <message>
   <source>To correct someone, put the main accent on the word that changes.</source>
   <translation>Para corregir a alguien, pon el énfasis en la palabra que cambia.</translation>
  </message>
  <message>
   <source>To find your level, read twelve short sentences. It takes three minutes.</source>
   <translation>Para descubrir tu nivel, lee doce oraciones cortas. Toma tres minutos.</translation>
  </message>
  <message>
   <source>To hear an answer again, start low on the question word and go up.</source>
   <translation>Para que te repitan una respuesta, empieza grave en la palabra de pregunta y sube.</translation>
  </message>
  <message>
   <source>To practise again</source>
   <translation>Para repasar</translation>
  </message>
  <message>
   <source>To review</source>
   <translation>Por revisar</translation>
  </message>
  <message>
   <source>To review: {0}</source>
   <translation>Para repasar: {0}</translation>
  </message>
  <message>
   <source>Today</source>
   <translation>Hoy</translation>
  </message>
  <message>
   <source>Today's practice</source>
   <translation>Práctica de hoy</translation>
  </message>
  <message>
   <source>Too many wrong PINs. Try again in {0} seconds.</source>
   <translation>Demasiados PIN incorrectos. Inténtalo en {0} segundos.</translation>
  </message>
  <message>
   <source>Touch the tip of your tongue behind your top teeth and hold it. Let the air go round the sides.</source>
   <translation>Toca detrás de los dientes de arriba con la punta de la lengua y déjala ahí. El aire sale por los lados.</translation>
  </message>
  <message>
   <source>Travel and town</source>
   <translation>Viajes y ciudad</translation>
  </message>
  <message>
   <source>Trend</source>
   <translation>Avance</translation>
  </message>
  <message>
   <source>Tries</source>
   <translation>Intentos</translation>
  </message>
  <message>
   <source>Tries: {0}   ·   Minutes: {1}</source>
   <translation>Intentos: {0}   ·   Minutos: {1}</translation>
  </message>
  <message>
   <source>Trust your ears, not the spelling.</source>
   <translation>Confía en tu oído, no en la escritura.</translation>
  </message>
  <message>
   <source>Try again.</source>
   <translation>Inténtalo de nuevo.</translation>
  </message>
  <message>
   <source>Try an example</source>
   <translation>Ver un ejemplo</translation>
  </message>
  <message>
   <source>Try humming it first: only the tune, with your mouth closed. Then say it the same way.</source>
   <translation>Primero tararéalo: solo la melodía, con la boca cerrada. Luego dilo igual.</translation>
  </message>
  <message>
   <source>Try once more. If it is right, this miss does not count.</source>
   <translation>Inténtalo otra vez. Si sale bien, este error no cuenta.</translation>
  </message>
  <message>
   <source>Tune</source>
   <translation>Entonación</translation>
  </message>
  <message>
   <source>Tune ({0}): {1}</source>
   <translation>Entonación ({0}): {1}</translation>
  </message>
  <message>
   <source>Tunes</source>
   <translation>Entonación</translation>
  </message>
  <message>
   <source>Two words in one</source>
   <translation>Dos palabras en una</translation>
  </message>
  <message>
   <source>Two-syllable verbs</source>
   <translation>Verbos de dos sílabas</translation>
  </message>
  <message>
   <source>Type a mark from 0 to 100, or leave it empty to use the counted one.</source>
   <translation>Escribe una nota de 0 a 100, o déjala vacía para usar la calculada.</translation>
  </message>
  <message>
   <source>Type a name of 1 to {0} characters.</source>
   <translation>Escribe un nombre de 1 a {0} caracteres.</translation>
  </message>
  <message>
   <source>Type a word, a list of words or a sentence, or paste a text.</source>
   <translation>Escribe una palabra, una lista o una oración, o pega un texto.</translation>
  </message>
  <message>
   <source>Type any word or sentence</source>
   <translation>Escribe una palabra u oración</translation>
  </message>
  <message>
   <source>Type exactly what is said in {0}.</source>
   <translation>Escribe exactamente lo que se dice en {0}.</translation>
  </message>
  <message>
   <source>Type or paste names…</source>
   <translation>Escribir o pegar nombres…</translation>
  </message>
  <message>
   <source>Type or paste words or sentences, one on each line.</source>
   <translation>Escribe o pega palabras u oraciones, una por línea.</translation>
  </message>
  <message>
   <source>Type your PIN. If you have forgotten it, the teacher's guide says how to reset it.</source>
   <translation>Escribe tu PIN. Si lo olvidaste, la guía para docentes explica cómo restablecerlo.</translation>
  </message>
  <message>
   <source>Type your name to find it</source>
   <translation>Escribe tu nombre para buscarlo</translation>
  </message>
  <message>
   <source>Undo</source>
   <translation>Deshacer</translation>
  </message>
  <message>
   <source>Unlock it</source>
   <translation>Desbloquear</translation>
  </message>
  <message>
   <source>Up or down</source>
   <translation>Subir o bajar</translation>
  </message>
  <message>
   <source>Up or down?</source>
   <translation>¿Sube o baja?</translation>
  </message>
  <message>
   <source>Verb: {0}</source>
   <translation>Verbo: {0}</translation>
  </message>
  <message>
   <source>Verbs in -ate, -ize and -ify</source>
   <translation>Verbos en -ate, -ize e -ify</translation>
  </message>
  <message>
   <source>Vest and west</source>
   <translation>Vest y west</translation>
  </message>
  <message>
   <source>Wait…</source>
   <translation>Espera…</translation>
  </message>
  <message>
   <source>We will practise this one again later.</source>
   <translation>Practicaremos esto de nuevo más tarde.</translation>
  </message>
  <message>
   <source>Weak beginnings</source>
   <translation>Inicios débiles</translation>
  </message>
  <message>
   <source>Weak little words</source>
   <translation>Palabras pequeñas y débiles</translation>
  </message>
  <message>
   <source>Weak prefixes</source>
   <translation>Prefijos débiles</translation>
  </message>
  <message>
   <source>Weak: “{0}”</source>
   <translation>Débil: “{0}”</translation>
  </message>
  <message>
   <source>Welcome</source>
   <translation>Te damos la bienvenida</translation>
  </message>
  <message>
   <source>Well done!</source>
   <translation>¡Muy bien!</translation>
  </message>
  <message>
   <source>What does the speaker mean?</source>
   <translation>¿Qué quiere decir?</translation>
  </message>
  <message>
   <source>What has changed</source>
   <translation>Qué cambió</translation>
  </message>
  <message>
   <source>What is your name?</source>
   <translation>¿Cómo te llamas?</translation>
  </message>
  <message>
   <source>What it practises</source>
   <translation>Qué se practica</translation>
  </message>
  <message>
   <source>What the student sees</source>
   <translation>Lo que ve tu estudiante</translation>
  </message>
  <message>
   <source>What to fix first</source>
   <translation>Qué corregir primero</translation>
  </message>
  <message>
   <source>What was left out</source>
   <translation>Lo que se omitió</translation>
  </message>
  <message>
   <source>What you had read is kept.</source>
   <translation>Lo que leíste se conserva.</translation>
  </message>
  <message>
   <source>What you were practising was right. This does not count against you.</source>
   <translation>Lo que practicabas estuvo bien. Esto no cuenta como error.</translation>
  </message>
  <message>
   <source>When it is on the third, the first gets a small beat too: indePENdent, CaliFORnia.</source>
   <translation>Cuando cae en la tercera, la primera lleva también un pequeño golpe: indePENdent, CaliFORnia.</translation>
  </message>
  <message>
   <source>When the first word only describes, the noun is the strongest: a new STAtion.</source>
   <translation>Cuando la primera palabra solo describe, el sustantivo es el más fuerte: a new STAtion.</translation>
  </message>
  <message>
   <source>When two nouns name one thing, the first is usually the strongest: BUS station.</source>
   <translation>Cuando dos sustantivos nombran una sola cosa, el primero suele ser el más fuerte: BUS station.</translation>
  </message>
  <message>
   <source>When two words join to make a noun, the first one usually takes the stress.</source>
   <translation>Cuando dos palabras se unen en un sustantivo, la primera suele llevar el acento.</translation>
  </message>
  <message>
   <source>When up, out, off or back ends a sentence as part of the verb, it is strong: work OUT.</source>
   <translation>Cuando up, out, off o back cierra la oración como parte del verbo, es fuerte: work OUT.</translation>
  </message>
  <message>
   <source>Where does the voice go at the end?</source>
   <translation>¿Qué hace la voz al final?</translation>
  </message>
  <message>
   <source>Where is the pause?</source>
   <translation>¿Dónde está la pausa?</translation>
  </message>
  <message>
   <source>Which do you mean? Until you choose, each counts as right.</source>
   <translation>¿Cuál quieres? Hasta que elijas, todas cuentan como correctas.</translation>
  </message>
  <message>
   <source>Which little word do you hear?</source>
   <translation>¿Qué palabra pequeña oyes?</translation>
  </message>
  <message>
   <source>Which one?</source>
   <translation>¿Cuál?</translation>
  </message>
  <message>
   <source>Which part is the strongest?</source>
   <translation>¿Qué parte es la más fuerte?</translation>
  </message>
  <message>
   <source>Which sound or tune</source>
   <translation>Qué sonido o entonación</translation>
  </message>
  <message>
   <source>Which student do you mean: {0}?</source>
   <translation>¿A quién te refieres: {0}?</translation>
  </message>
  <message>
   <source>Which word do you hear?</source>
   <translation>¿Qué palabra oyes?</translation>
  </message>
  <message>
   <source>Which word is the strongest?</source>
   <translation>¿Qué palabra es la más fuerte?</translation>
  </message>
  <message>
   <source>Which “{0}” do you hear?</source>
   <translation>¿Cuál “{0}” oyes?</translation>
  </message>
  <message>
   <source>Who is practising?</source>
   <translation>¿Quién va a practicar?</translation>
  </message>
  <message>
   <source>Whole sentence</source>
   <translation>Toda la oración</translation>
  </message>
  <message>
   <source>Whose are these recordings?</source>
   <translation>¿De quién son estas grabaciones?</translation>
  </message>
  <message>
   <source>Windows refused the microphone. In its Settings, under Privacy, then Microphone, let desktop apps use the microphone.</source>
   <translation>Windows bloqueó el micrófono. En su Configuración, ve a Privacidad, luego a Micrófono, y permite que las aplicaciones de escritorio lo usen.</translation>
  </message>
  <message>
   <source>With a comment</source>
   <translation>Con comentario</translation>
  </message>
  <message>
   <source>With take {0}</source>
   <translation>Con el intento {0}</translation>
  </message>
  <message>
   <source>Word families</source>
   <translation>Familias de palabras</translation>
  </message>
  <message>
   <source>Word lists</source>
   <translation>Listas de palabras</translation>
  </message>
  <message>
   <source>Word stress</source>
   <translation>Acento</translation>
  </message>
  <message>
   <source>Word weight</source>
   <translation>Peso de palabra</translation>
  </message>
  <message>
   <source>Words a minute {0} → {1}</source>
   <translation>Palabras por minuto {0} → {1}</translation>
  </message>
  <message>
   <source>Words and sentences</source>
   <translation>Palabras y oraciones</translation>
  </message>
  <message>
   <source>Words heard {0} → {1}</source>
   <translation>Palabras oídas {0} → {1}</translation>
  </message>
  <message>
   <source>Words in -ic and -ical</source>
   <translation>Palabras en -ic e -ical</translation>
  </message>
  <message>
   <source>Words in -ious, -ial and -ian</source>
   <translation>Palabras en -ious, -ial e -ian</translation>
  </message>
  <message>
   <source>Words in -ity</source>
   <translation>Palabras en -ity</translation>
  </message>
  <message>
   <source>Words in -tion and -sion</source>
   <translation>Palabras en -tion y -sion</translation>
  </message>
  <message>
   <source>Words of the sentence</source>
   <translation>Palabras de la oración</translation>
  </message>
  <message>
   <source>Words that are often said wrong</source>
   <translation>Errores frecuentes</translation>
  </message>
  <message>
   <source>Words that break the rules</source>
   <translation>Excepciones a las reglas</translation>
  </message>
  <message>
   <source>Words to add</source>
   <translation>Palabras para agregar</translation>
  </message>
  <message>
   <source>Words to practise</source>
   <translation>Palabras para practicar</translation>
  </message>
  <message>
   <source>Work OUT, a WORKout</source>
   <translation>Work OUT, a WORKout</translation>
  </message>
  <message>
   <source>Work words are often long, and no one rule fits them all.</source>
   <translation>Las palabras del trabajo suelen ser largas, y no hay una regla para todas.</translation>
  </message>
  <message>
   <source>Worksheet</source>
   <translation>Hoja de trabajo</translation>
  </message>
  <message>
   <source>Write the stress as the number of a syllable, not as “{0}”.</source>
   <translation>Escribe el acento como el número de una sílaba, no como “{0}”.</translation>
  </message>
  <message>
   <source>Writing {0} would overwrite an input. Choose another name.</source>
   <translation>Guardar {0} reemplazaría un archivo de entrada. Elige otro nombre.</translation>
  </message>
  <message>
   <source>Wrong</source>
   <translation>Mal</translation>
  </message>
  <message>
   <source>Wrong: {0}</source>
   <translation>Mal: {0}</translation>
  </message>
  <message>
   <source>Yes</source>
   <translation>Sí</translation>
  </message>
  <message>
   <source>Yes, but</source>
   <translation>Sí, pero</translation>
  </message>
  <message>
   <source>You</source>
   <translation>Tú</translation>
  </message>
  <message>
   <source>You added a /{0}/ sound to “{1}”. Leave it out.</source>
   <translation>Agregaste un sonido /{0}/ a “{1}”. Quítalo.</translation>
  </message>
  <message>
   <source>You added a syllable at the end. Finish the word with no extra vowel.</source>
   <translation>Agregaste una sílaba al final. Termina la palabra sin una vocal de más.</translation>
  </message>
  <message>
   <source>You added a syllable. Say the consonants together, with no vowel between them.</source>
   <translation>Agregaste una sílaba. Di las consonantes juntas, sin vocal entre ellas.</translation>
  </message>
  <message>
   <source>You added a vowel after “{0}”. Stop on the last consonant.</source>
   <translation>Agregaste una vocal después de “{0}”. Termina en la última consonante.</translation>
  </message>
  <message>
   <source>You added a vowel before “{0}”. Start straight on the consonant.</source>
   <translation>Agregaste una vocal antes de “{0}”. Empieza directo con la consonante.</translation>
  </message>
  <message>
   <source>You added a vowel inside “{0}”. Say the consonants together.</source>
   <translation>Agregaste una vocal dentro de “{0}”. Di las consonantes juntas.</translation>
  </message>
  <message>
   <source>You already have a text called “{0}”. Type another name.</source>
   <translation>Ya tienes un texto llamado “{0}”. Escribe otro nombre.</translation>
  </message>
  <message>
   <source>You began too soon, and the start was cut off. Wait for “Speak now”, then say it again.</source>
   <translation>Empezaste muy pronto y se cortó el inicio. Espera a ver “Habla ahora” y dilo otra vez.</translation>
  </message>
  <message>
   <source>You have heard every attempt that was waiting for you. The rest are optional.</source>
   <translation>Ya oíste todos los intentos pendientes. Los demás son opcionales.</translation>
  </message>
  <message>
   <source>You have no texts yet. Press New text, and paste a talk or a passage.</source>
   <translation>Aún no tienes textos. Presiona Nuevo texto y pega una charla o una lectura.</translation>
  </message>
  <message>
   <source>You may have said {0}. Before another word, that can be right too.</source>
   <translation>Quizá dijiste {0}. Antes de otra palabra, eso también puede estar bien.</translation>
  </message>
  <message>
   <source>You often leave it out.</source>
   <translation>Muchas veces no lo dices.</translation>
  </message>
  <message>
   <source>You paused between “{0}” and “{1}”. They belong together, so say them without a stop.</source>
   <translation>Hiciste una pausa entre “{0}” y “{1}”. Van juntas, así que dilas sin parar.</translation>
  </message>
  <message>
   <source>You said</source>
   <translation>Dijiste</translation>
  </message>
  <message>
   <source>You said {0}.</source>
   <translation>Dijiste {0}.</translation>
  </message>
  <message>
   <source>You said “{0}” right. This word has the same beat.</source>
   <translation>Dijiste bien “{0}”. Esta palabra tiene el mismo ritmo.</translation>
  </message>
  <message>
   <source>You spoke at {0} words a minute, which is fast. Slow down, and pause between ideas.</source>
   <translation>Dijiste {0} palabras por minuto, y eso es rápido. Ve más despacio y haz pausas entre las ideas.</translation>
  </message>
  <message>
   <source>You spoke at {0} words a minute, which is slow. Say each group of words without a stop.</source>
   <translation>Dijiste {0} palabras por minuto, y eso es lento. Di cada grupo de palabras sin parar.</translation>
  </message>
  <message>
   <source>You stressed syllable {0}.</source>
   <translation>Acentuaste la sílaba {0}.</translation>
  </message>
  <message>
   <source>You stressed {0}.</source>
   <translation>Acentuaste {0}.</translation>
  </message>
  <message>
   <source>Your /{0}/ sounded like /{1}/.</source>
   <translation>Tu /{0}/ sonó como /{1}/.</translation>
  </message>
  <message>
   <source>Your PIN</source>
   <translation>Tu PIN</translation>
  </message>
  <message>
   <source>Your PIN is removed.</source>
   <translation>Se quitó tu PIN.</translation>
  </message>
  <message>
   <source>Your PIN is set.</source>
   <translation>Tu PIN está listo.</translation>
  </message>
  <message>
   <source>Your backup is saved as {0}.</source>
   <translation>Tu respaldo se guardó como {0}.</translation>
  </message>
  <message>
   <source>Your class</source>
   <translation>Tu clase</translation>
  </message>
  <message>
   <source>Your earlier practice is locked with your old PIN.</source>
   <translation>Tu práctica anterior está bloqueada con tu PIN anterior.</translation>
  </message>
  <message>
   <source>Your labels, for evaluating and training…</source>
   <translation>Tus etiquetas, para evaluar y entrenar…</translation>
  </message>
  <message>
   <source>Your microphone works. You should hear yourself now.</source>
   <translation>Tu micrófono funciona. Ahora deberías oír tu voz.</translation>
  </message>
  <message>
   <source>Your name</source>
   <translation>Tu nombre</translation>
  </message>
  <message>
   <source>Your old PIN</source>
   <translation>Tu PIN anterior</translation>
  </message>
  <message>
   <source>Your own mark, 0 to 100</source>
   <translation>Tu propia nota, de 0 a 100</translation>
  </message>
  <message>
   <source>Your pitch and loudness while you speak</source>
   <translation>Tu tono y tu volumen mientras hablas</translation>
  </message>
  <message>
   <source>Your plan: ten minutes a day. Next: {0}</source>
   <translation>Tu plan: diez minutos al día. Sigue: {0}</translation>
  </message>
  <message>
   <source>Your recording does not sound like “{0}”. Hear it, and record it again if need be.</source>
   <translation>Tu grabación no suena como “{0}”. Escúchala y, si hace falta, grábala de nuevo.</translation>
  </message>
  <message>
   <source>Your recordings are kept only in {0}</source>
   <translation>Tus grabaciones se guardan solo en {0}</translation>
  </message>
  <message>
   <source>Your starting point</source>
   <translation>Tu punto de partida</translation>
  </message>
  <message>
   <source>Your strongest word: {0}</source>
   <translation>Tu palabra más fuerte: {0}</translation>
  </message>
  <message>
   <source>Your take is kept, and is saved when you next open Rehearse.</source>
   <translation>Tu intento se conserva y se guardará cuando vuelvas a abrir Ensayar.</translation>
  </message>
  <message>
   <source>Your teacher says: {0}.</source>
   <translation>Tu docente dice: {0}.</translation>
  </message>
  <message>
   <source>Your teacher types their PIN, and you choose one.</source>
   <translation>Tu docente escribe su PIN y tú eliges el tuyo.</translation>
  </message>
  <message>
   <source>Your teacher's comment</source>
   <translation>Comentario de tu docente</translation>
  </message>
  <message>
   <source>Your teacher's mark: {0}</source>
   <translation>Nota de tu docente: {0}</translation>
  </message>
  <message>
   <source>Your teacher: {0}</source>
   <translation>Tu docente: {0}</translation>
  </message>
  <message>
   <source>Your texts</source>
   <translation>Tus textos</translation>
  </message>
  <message>
   <source>Your tries will be listed here.</source>
   <translation>Aquí verás tus intentos.</translation>
  </message>
  <message>
   <source>Your voice</source>
   <translation>Tu voz</translation>
  </message>
  <message>
   <source>Your voice faded on “{0}”, so the rise may not be clear. Listen to the model voice.</source>
   <translation>Tu voz se apagó en “{0}”, así que quizá no se note la subida. Escucha la voz modelo.</translation>
  </message>
  <message>
   <source>Your voice is never sent to the internet.</source>
   <translation>Tu voz nunca se envía a internet.</translation>
  </message>
  <message>
   <source>Your voice stayed level.</source>
   <translation>Tu voz no subió ni bajó.</translation>
  </message>
  <message>
   <source>Your voice went down and then up.</source>
   <translation>Tu voz bajó y luego subió.</translation>
  </message>
  <message>
   <source>Your voice went down.</source>
   <translation>Tu voz bajó.</translation>
  </message>
  <message>
   <source>Your voice went up at the end of “{0}”, so its stress was hard to tell.</source>
   <translation>Tu voz subió al final de “{0}”, así que fue difícil distinguir su acento.</translation>
  </message>
  <message>
   <source>Your voice went up.</source>
   <translation>Tu voz subió.</translation>
  </message>
  <message>
   <source>Yours</source>
   <translation>Tu voz</translation>
  </message>
  <message>
   <source>Yours is often like {0}.</source>
   <translation>El tuyo suele sonar como {0}.</translation>
  </message>
  <message>
   <source>Yours sounded like “{0}”.</source>
   <translation>Lo tuyo sonó como “{0}”.</translation>
  </message>
  <message>
   <source>Zoom</source>
   <translation>Ampliar</translation>
  </message>
  <message>
   <source>Zoom in on the word; show the model's pitch</source>
   <translation>Ampliar la palabra; mostrar el tono del modelo</translation>
  </message>
  <message>
   <source>adjective</source>
   <translation>adjetivo</translation>
  </message>
  <message>
   <source>by hand</source>
   <translation>a mano</translation>
  </message>
  <message>
   <source>d MMM</source>
   <translation>d MMM</translation>
  </message>
  <message>
   <source>d MMM yyyy</source>
   <translation>d MMM yyyy</translation>
  </message>
  <message>
   <source>extra</source>
   <translation>de más</translation>
  </message>
  <message>
   <source>late</source>
   <translation>con retraso</translation>
  </message>
  <message>
   <source>left out</source>
   <translation>faltó</translation>
  </message>
  <message>
   <source>noun</source>
   <translation>sustantivo</translation>
  </message>
  <message>
   <source>or</source>
   <translation>o</translation>
  </message>
  <message>
   <source>verb</source>
   <translation>verbo</translation>
  </message>
  <message>
   <source>{0} (left)</source>
   <translation>{0} (se fue)</translation>
  </message>
  <message>
   <source>{0} (pending: {1})</source>
   <translation>{0} (pendientes: {1})</translation>
  </message>
  <message>
   <source>{0} ({1} times)</source>
   <translation>{0} ({1} veces)</translation>
  </message>
  <message>
   <source>{0} Pending items   {1} Late   {2} By hand   Click a mark to change it or comment.</source>
   <translation>{0} Pendientes   {1} Con retraso   {2} A mano   Haz clic en una nota para cambiarla o comentar.</translation>
  </message>
  <message>
   <source>{0} already holds something else. Choose another name, or delete it.</source>
   <translation>{0} ya contiene otra cosa. Elige otro nombre o bórralo.</translation>
  </message>
  <message>
   <source>{0} cannot be opened: {1}.</source>
   <translation>No se puede abrir {0}: {1}.</translation>
  </message>
  <message>
   <source>{0} cannot be read. Save it as XLSX, DOCX, CSV UTF-8 or plain text.</source>
   <translation>No se puede leer {0}. Guárdalo como XLSX, DOCX, CSV UTF-8 o texto simple.</translation>
  </message>
  <message>
   <source>{0} changes marks that are kept here. A teacher opens it on the Teacher page.</source>
   <translation>{0} cambia notas guardadas aquí. Tu docente lo abre en la página Docente.</translation>
  </message>
  <message>
   <source>{0} could not be read. Save it as plain text with the encoding UTF-8.</source>
   <translation>No se pudo leer {0}. Guárdalo como texto simple con codificación UTF-8.</translation>
  </message>
  <message>
   <source>{0} could not be unpacked. Ask for the file again.</source>
   <translation>No se pudo descomprimir {0}. Pide el archivo de nuevo.</translation>
  </message>
  <message>
   <source>{0} has no sheet called “{1}”. There are: {2}.</source>
   <translation>{0} no tiene una hoja llamada “{1}”. Hay estas: {2}.</translation>
  </message>
  <message>
   <source>{0} has two columns named {1}. Rename one.</source>
   <translation>{0} tiene dos columnas llamadas {1}. Cambia el nombre de una.</translation>
  </message>
  <message>
   <source>{0} holds work that another student has already handed in.</source>
   <translation>{0} contiene trabajo que ya entregó otra persona.</translation>
  </message>
  <message>
   <source>{0} is a backup. Open it with Restore, in Settings.</source>
   <translation>{0} es un respaldo. Ábrelo con Restaurar, en Ajustes.</translation>
  </message>
  <message>
   <source>{0} is a folder. Give the name of a file.</source>
   <translation>{0} es una carpeta. Escribe el nombre de un archivo.</translation>
  </message>
  <message>
   <source>{0} is a hand-in. A teacher opens it on the Teacher page.</source>
   <translation>{0} es una entrega. Tu docente la abre en la página Docente.</translation>
  </message>
  <message>
   <source>{0} is a teacher's backup. Restore it on the Teacher page.</source>
   <translation>{0} es un respaldo de docente. Restáuralo en la página Docente.</translation>
  </message>
  <message>
   <source>{0} is a zip of other files. Unzip it and import the folder.</source>
   <translation>{0} es un zip con otros archivos. Descomprímelo e importa la carpeta.</translation>
  </message>
  <message>
   <source>{0} is damaged or incomplete ({1}). Ask for the file again.</source>
   <translation>{0} está dañado o incompleto ({1}). Pide el archivo de nuevo.</translation>
  </message>
  <message>
   <source>{0} is empty.</source>
   <translation>{0} está vacío.</translation>
  </message>
  <message>
   <source>{0} is feedback for {1}, who does not practise on this computer.</source>
   <translation>{0} tiene comentarios para {1}, que no practica en este equipo.</translation>
  </message>
  <message>
   <source>{0} is from {1}, who was deleted. To bring them back, open this file by itself.</source>
   <translation>{0} es de {1}, cuyos datos se eliminaron. Para recuperarlos, abre este archivo por separado.</translation>
  </message>
  <message>
   <source>{0} is larger than {1} MB. Split it into smaller files.</source>
   <translation>{0} pesa más de {1} MB. Divídelo en archivos más pequeños.</translation>
  </message>
  <message>
   <source>{0} is not a Stress Tutor assignment, hand-in, feedback or backup.</source>
   <translation>{0} no es una tarea, una entrega, un archivo de comentarios ni un respaldo de Stress Tutor.</translation>
  </message>
  <message>
   <source>{0} is not a backup. Choose a file that was made with Back up.</source>
   <translation>{0} no es un respaldo. Elige un archivo creado con Respaldar.</translation>
  </message>
  <message>
   <source>{0} is not a hand-in. To import it all the same, open it by itself.</source>
   <translation>{0} no es una entrega. Para importarlo de todos modos, ábrelo por separado.</translation>
  </message>
  <message>
   <source>{0} is not a teacher's backup.</source>
   <translation>{0} no es un respaldo de docente.</translation>
  </message>
  <message>
   <source>{0} is open in another program, or is read-only. Close it and try again.</source>
   <translation>{0} está abierto en otro programa o es de solo lectura. Ciérralo e inténtalo de nuevo.</translation>
  </message>
  <message>
   <source>{0} is part of Stress Tutor's own data. Choose another place.</source>
   <translation>{0} es parte de los datos de Stress Tutor. Elige otro lugar.</translation>
  </message>
  <message>
   <source>{0} is saved without the recordings that are missing or damaged: {1}. Restore an earlier backup to get them back.</source>
   <translation>{0} se guardó sin las grabaciones que faltan o están dañadas: {1}. Restaura un respaldo anterior para recuperarlas.</translation>
  </message>
  <message>
   <source>{0} is saved without the recordings that are missing or damaged: {1}. They earn no marks. Restore a backup or practise again, then hand in again.</source>
   <translation>{0} se guardó sin las grabaciones que faltan o están dañadas: {1}. No suman puntos. Restaura un respaldo o practica otra vez, y vuelve a entregar.</translation>
  </message>
  <message>
   <source>{0} is too large to take from a zip. Unzip it first.</source>
   <translation>{0} es demasiado grande para sacarlo de un zip. Descomprímelo primero.</translation>
  </message>
  <message>
   <source>{0} is too large: {1} is over {2} MB.</source>
   <translation>{0} es demasiado grande: {1} pesa más de {2} MB.</translation>
  </message>
  <message>
   <source>{0} names files outside itself, so it was not opened.</source>
   <translation>{0} apunta a archivos fuera de él, así que no se abrió.</translation>
  </message>
  <message>
   <source>{0} needs a row of headings with all of these columns: {1}.</source>
   <translation>{0} necesita una fila de encabezados con todas estas columnas: {1}.</translation>
  </message>
  <message>
   <source>{0} of {1}</source>
   <translation>{0} de {1}</translation>
  </message>
  <message>
   <source>{0} of {1} right</source>
   <translation>{0} de {1} bien</translation>
  </message>
  <message>
   <source>{0} of {1} tried</source>
   <translation>{0} de {1} intentados</translation>
  </message>
  <message>
   <source>{0} pending</source>
   <translation>{0} por revisar</translation>
  </message>
  <message>
   <source>{0} s</source>
   <translation>{0} s</translation>
  </message>
  <message>
   <source>{0} sone</source>
   <translation>{0} sonios</translation>
  </message>
  <message>
   <source>{0} unpacks to more than 2 GB, the limit. Ask for a smaller file.</source>
   <translation>Al descomprimirse, {0} pasa del límite de 2 GB. Pide un archivo más pequeño.</translation>
  </message>
  <message>
   <source>{0} was left out.</source>
   <translation>Se omitió {0}.</translation>
  </message>
  <message>
   <source>{0} was made by a newer Stress Tutor. Install the newest version to open it.</source>
   <translation>{0} se creó con un Stress Tutor más nuevo. Instala la última versión para abrirlo.</translation>
  </message>
  <message>
   <source>{0} was not imported. {1}</source>
   <translation>No se importó {0}. {1}</translation>
  </message>
  <message>
   <source>{0} words a minute</source>
   <translation>{0} palabras por minuto</translation>
  </message>
  <message>
   <source>{0} would be larger than 2 GB. Put less in it.</source>
   <translation>{0} pesaría más de 2 GB. Incluye menos cosas.</translation>
  </message>
  <message>
   <source>{0} · reviewed</source>
   <translation>{0} · revisado</translation>
  </message>
  <message>
   <source>{0}% of the words right</source>
   <translation>{0}% de las palabras bien</translation>
  </message>
  <message>
   <source>{0}, archived</source>
   <translation>{0}, archivada</translation>
  </message>
  <message>
   <source>{0}, line {1}:</source>
   <translation>{0}, línea {1}:</translation>
  </message>
  <message>
   <source>{0}, stress on {1}</source>
   <translation>{0}, con acento en {1}</translation>
  </message>
  <message>
   <source>{0}. Attempts: {1}. To review: {2}.</source>
   <translation>{0}. Intentos: {1}. Por revisar: {2}.</translation>
  </message>
  <message>
   <source>{0}: a hand-in from {1}. New attempts: {2}.</source>
   <translation>{0}: una entrega de {1}. Intentos nuevos: {2}.</translation>
  </message>
  <message>
   <source>{0}: a hand-in from {1}. New attempts: {2}. Recordings lost on their computer: {3}.</source>
   <translation>{0}: una entrega de {1}. Intentos nuevos: {2}. Grabaciones perdidas en su equipo: {3}.</translation>
  </message>
  <message>
   <source>{0}: a voice memo from {1}. Items found: {2} of {3}.</source>
   <translation>{0}: un audio de {1}. Ejercicios encontrados: {2} de {3}.</translation>
  </message>
  <message>
   <source>{0}: feedback for {1}. Reviews: {2}.</source>
   <translation>{0}: comentarios para {1}. Revisiones: {2}.</translation>
  </message>
  <message>
   <source>{0}: nothing new.</source>
   <translation>{0}: nada nuevo.</translation>
  </message>
  <message>
   <source>{0}: right lately</source>
   <translation>{0}: aciertos recientes</translation>
  </message>
  <message>
   <source>{0}: the assignment “{1}”. Items: {2}.</source>
   <translation>{0}: la tarea “{1}”. Ejercicios: {2}.</translation>
  </message>
  <message>
   <source>“{0}” has no syllable {1}. Use a number from 1 to {2}.</source>
   <translation>“{0}” no tiene sílaba {1}. Usa un número de 1 a {2}.</translation>
  </message>
  <message>
   <source>“{0}” has no {1} reading. Use one of these: {2}.</source>
   <translation>“{0}” no tiene una pronunciación como {1}. Usa una de estas: {2}.</translation>
  </message>
  <message>
   <source>“{0}” has only one syllable, so it has no stress to practise.</source>
   <translation>“{0}” tiene una sola sílaba, así que no hay acento que practicar.</translation>
  </message>
  <message>
   <source>“{0}” is not in the English alphabet. Type the sentence in English.</source>
   <translation>“{0}” no está en el alfabeto inglés. Escribe la oración en inglés.</translation>
  </message>
  <message>
   <source>“{0}” is not in the dictionary. Check its spelling, or number its stress: {0}{{1}}.</source>
   <translation>“{0}” no está en el diccionario. Revisa cómo se escribe o marca su acento con un número: {0}{{1}}.</translation>
  </message>
  <message>
   <source>“{0}” may have been too strong. Try it shorter and lighter, like “{1}”.</source>
   <translation>Quizá “{0}” sonó muy fuerte. Dila más corta y suave, como “{1}”.</translation>
  </message>
  <message>
   <source>“{0}” was left as it was.</source>
   <translation>“{0}” quedó como estaba.</translation>
  </message>
  <message>
   <source>“{0}” was not heard. Say it again, clearly.</source>
   <translation>No se oyó “{0}”. Dila otra vez, con claridad.</translation>
  </message>
  <message>
   <source>“{0}” was strong. Make it short and light, like “{1}”, and join it to the words beside it.</source>
   <translation>“{0}” sonó fuerte. Hazla corta y suave, como “{1}”, y únela a las palabras vecinas.</translation>
  </message>
  <message>
   <source>“{0}…” is too long for a word. Type English, with spaces between words.</source>
   <translation>“{0}…” es demasiado largo para una palabra. Escribe en inglés, con espacios entre las palabras.</translation>
  </message>
  <message>
   <source>↗ Up</source>
   <translation>↗ Sube</translation>
  </message>
  <message>
   <source>↘ Down</source>
   <translation>↘ Baja</translation>
  </message>
  <message>
   <source>↘↗ Down, then up</source>
   <translation>↘↗ Baja y sube</translation>
  </message>
  <message>
   <source>✓ Mended: {0}</source>
   <translation>✓ Corregido: {0}</translation>
  </message>
  <message>
   <source>✗ New: {0}</source>
   <translation>✗ Nuevo: {0}</translation>
  </message>
  <message>
   <source>✗ Still to fix: {0}</source>
   <translation>✗ Falta corregir: {0}</translation>
  </message>
 </context>
</TS>