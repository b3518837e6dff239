<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
 <context>
  <name>tutor</name>
  <message>
   <source>(spoken)</source>
   <translation>（语音）</translation>
  </message>
  <message>
   <source>/{0}/ as in “{1}”</source>
   <translation>“{1}”中的 /{0}/</translation>
  </message>
  <message>
   <source>? Skipped or unclear this time: {0}</source>
   <translation>? 这次跳过或不清楚：{0}</translation>
  </message>
  <message>
   <source>A PDF for each student…</source>
   <translation>每名学生一份 PDF…</translation>
  </message>
  <message>
   <source>A PDF for the class…</source>
   <translation>全班的 PDF…</translation>
  </message>
  <message>
   <source>A class list may have {0} lines. Import one class at a time.</source>
   <translation>班级名单最多 {0} 行。请一次导入一个班级。</translation>
  </message>
  <message>
   <source>A fall and then a rise says "but": you have a doubt, or you disagree gently.</source>
   <translation>先降后升表示“不过”：你有疑问，或是委婉地不同意。</translation>
  </message>
  <message>
   <source>A fall says that you are sure, and that there is no more to say.</source>
   <translation>降调表示你很肯定，没有别的要说。</translation>
  </message>
  <message>
   <source>A few common words do not follow the rule of their ending: LUnatic, TOFfee.</source>
   <translation>少数常用词不遵守词尾的规则：LUnatic、TOFfee。</translation>
  </message>
  <message>
   <source>A learning platform takes one class at a time. Choose one.</source>
   <translation>教学平台一次只能导入一个班级。请选择一个。</translation>
  </message>
  <message>
   <source>A new PIN opens your homework. Your own practice stays locked with the old one.</source>
   <translation>新 PIN 可以打开你的作业。你自己的练习仍由旧 PIN 锁定。</translation>
  </message>
  <message>
   <source>A note to the learners, if any</source>
   <translation>给学生的话（可不填）</translation>
  </message>
  <message>
   <source>A number chooses the stressed syllable.</source>
   <translation>用数字指定重读第几个音节。</translation>
  </message>
  <message>
   <source>A recording may last {0} minutes. Record a shorter part.</source>
   <translation>一段录音最长 {0} 分钟。请录短一些。</translation>
  </message>
  <message>
   <source>A recording of someone who says this text. It becomes the model.</source>
   <translation>别人读这篇文稿的录音。它会成为示范。</translation>
  </message>
  <message>
   <source>A second beat after the stress</source>
   <translation>主重音之后的次重音</translation>
  </message>
  <message>
   <source>A second beat before the stress</source>
   <translation>主重音之前的次重音</translation>
  </message>
  <message>
   <source>A syllable of “{0}” is missing. Listen to the model voice.</source>
   <translation>“{0}”少了一个音节。请听示范。</translation>
  </message>
  <message>
   <source>A take of “{0}” was cut off. What you had read is saved.</source>
   <translation>“{0}”的一次录音中断了。已读的部分已保存。</translation>
  </message>
  <message>
   <source>A teacher can give you a new PIN. At home, the learner's guide says what to do.</source>
   <translation>老师可以给你设置新密码。如果在家里，做法见学习者指南。</translation>
  </message>
  <message>
   <source>A whole folder…</source>
   <translation>整个文件夹…</translation>
  </message>
  <message>
   <source>A word list may have {0} rows. Split this one.</source>
   <translation>词表最多 {0} 行。请把它拆分开。</translation>
  </message>
  <message>
   <source>A worksheet for voice memos…</source>
   <translation>供手机录音用的练习单…</translation>
  </message>
  <message>
   <source>A zigzag in the throat means that your voice is on.</source>
   <translation>喉咙处的锯齿线表示声带在振动。</translation>
  </message>
  <message>
   <source>A, the, of, to and for are short and light: "uh", "thuh", "uhv", "tuh", "fer".</source>
   <translation>a、the、of、to 和 for 又短又轻：“uh”、“thuh”、“uhv”、“tuh”、“fer”。</translation>
  </message>
  <message>
   <source>About {0} minutes.</source>
   <translation>大约 {0} 分钟。</translation>
  </message>
  <message>
   <source>Academic words</source>
   <translation>学术词汇</translation>
  </message>
  <message>
   <source>Accent</source>
   <translation>口音</translation>
  </message>
  <message>
   <source>Accent and display</source>
   <translation>口音与显示</translation>
  </message>
  <message>
   <source>Accent that counts as right</source>
   <translation>算作正确的口音</translation>
  </message>
  <message>
   <source>Add</source>
   <translation>添加</translation>
  </message>
  <message>
   <source>Add a speaker to shadow</source>
   <translation>添加跟读原声</translation>
  </message>
  <message>
   <source>Add another sheet ({0})</source>
   <translation>添加其他工作表（{0}）</translation>
  </message>
  <message>
   <source>Add some words, then choose one to change it.</source>
   <translation>先添加单词，再选择一个进行修改。</translation>
  </message>
  <message>
   <source>Add students</source>
   <translation>添加学生</translation>
  </message>
  <message>
   <source>Add the text as one passage</source>
   <translation>把文字添加为一篇短文</translation>
  </message>
  <message>
   <source>After every other sound it is /z/. Never leave it out.</source>
   <translation>在其他音之后都读 /z/。千万不要漏掉。</translation>
  </message>
  <message>
   <source>After every other sound it is only /d/. Add no vowel: “walked” has one syllable.</source>
   <translation>在其他音之后只读 /d/。不要加元音：“walked”只有一个音节。</translation>
  </message>
  <message>
   <source>After p, t, k and f, the ending is /s/. After s, z, sh, ch and j it is a syllable, /ɪz/.</source>
   <translation>在 p、t、k、f 之后，词尾读 /s/。在 s、z、sh、ch、j 之后，它自成一个音节 /ɪz/。</translation>
  </message>
  <message>
   <source>After t and d, -ed is a syllable, /ɪd/. After p, k, f, s, sh and ch it is only /t/.</source>
   <translation>在 t 和 d 之后，-ed 自成一个音节 /ɪd/。在 p、k、f、s、sh、ch 之后，只读 /t/。</translation>
  </message>
  <message>
   <source>Agree</source>
   <translation>同意</translation>
  </message>
  <message>
   <source>All classes</source>
   <translation>全部班级</translation>
  </message>
  <message>
   <source>All files</source>
   <translation>所有文件</translation>
  </message>
  <message>
   <source>All the work of {0} goes to the student below. This cannot be undone.</source>
   <translation>{0} 的全部练习将归到下面这名学生名下。此操作无法撤销。</translation>
  </message>
  <message>
   <source>All work</source>
   <translation>全部练习</translation>
  </message>
  <message>
   <source>American</source>
   <translation>美式</translation>
  </message>
  <message>
   <source>American or British</source>
   <translation>美式或英式</translation>
  </message>
  <message>
   <source>An assignment needs 1 to {0} words or sentences.</source>
   <translation>一份作业需要 1 到 {0} 个单词或句子。</translation>
  </message>
  <message>
   <source>An assignment needs a title and at least one word.</source>
   <translation>作业需要标题和至少一个单词。</translation>
  </message>
  <message>
   <source>An example</source>
   <translation>示例</translation>
  </message>
  <message>
   <source>An extra /{0}/ in: {1}</source>
   <translation>这些词多了 /{0}/：{1}</translation>
  </message>
  <message>
   <source>Answer the question</source>
   <translation>回答问题</translation>
  </message>
  <message>
   <source>Archive</source>
   <translation>归档</translation>
  </message>
  <message>
   <source>Archive the term</source>
   <translation>归档本学期</translation>
  </message>
  <message>
   <source>Archive the term…</source>
   <translation>归档本学期…</translation>
  </message>
  <message>
   <source>Ask your teacher to type their PIN. Then set your own in Settings.</source>
   <translation>请老师输入教师密码。然后在“设置”中设置你自己的密码。</translation>
  </message>
  <message>
   <source>Assignment</source>
   <translation>作业</translation>
  </message>
  <message>
   <source>Assignments</source>
   <translation>作业</translation>
  </message>
  <message>
   <source>Assignments and feedback</source>
   <translation>作业和反馈</translation>
  </message>
  <message>
   <source>At the end of a sentence, stress -TEEN and make it long: thirTEEN.</source>
   <translation>在句末，重读 -TEEN 并把它拉长：thirTEEN。</translation>
  </message>
  <message>
   <source>At work</source>
   <translation>职场用语</translation>
  </message>
  <message>
   <source>Attempts</source>
   <translation>录音</translation>
  </message>
  <message>
   <source>BUS station, new STAtion</source>
   <translation>BUS station 和 new STAtion</translation>
  </message>
  <message>
   <source>Back</source>
   <translation>返回</translation>
  </message>
  <message>
   <source>Back to the script</source>
   <translation>返回文稿</translation>
  </message>
  <message>
   <source>Back up</source>
   <translation>备份</translation>
  </message>
  <message>
   <source>Back up all your classes…</source>
   <translation>备份你的全部班级…</translation>
  </message>
  <message>
   <source>Backup</source>
   <translation>备份文件</translation>
  </message>
  <message>
   <source>Backups</source>
   <translation>备份文件</translation>
  </message>
  <message>
   <source>Bed and bad</source>
   <translation>Bed 和 bad</translation>
  </message>
  <message>
   <source>Berry and very</source>
   <translation>Berry 和 very</translation>
  </message>
  <message>
   <source>Big dot: say it strong.</source>
   <translation>大圆点：要重读。</translation>
  </message>
  <message>
   <source>Bird and bud</source>
   <translation>Bird 和 bud</translation>
  </message>
  <message>
   <source>British</source>
   <translation>英式</translation>
  </message>
  <message>
   <source>Build the word from its end. Say each piece after the voice.</source>
   <translation>从词尾开始，一段一段拼出单词。每一段都跟着示范读。</translation>
  </message>
  <message>
   <source>By pattern</source>
   <translation>按模式</translation>
  </message>
  <message>
   <source>Can, was, are, from, than and them lose their full vowel inside a sentence.</source>
   <translation>can、was、are、from、than 和 them 在句中时，元音要弱读。</translation>
  </message>
  <message>
   <source>Cancel</source>
   <translation>取消</translation>
  </message>
  <message>
   <source>Cannot open {0}. Check that the file is there and that you may read it.</source>
   <translation>无法打开 {0}。请确认文件存在，并且你有权读取。</translation>
  </message>
  <message>
   <source>Cannot play sound. Plug in headphones or speakers, or choose them in Settings.</source>
   <translation>无法播放声音。请接上耳机或扬声器，或在“设置”中选择。</translation>
  </message>
  <message>
   <source>Cannot write {0}. Choose another place.</source>
   <translation>无法写入 {0}。请换一个位置。</translation>
  </message>
  <message>
   <source>Cannot write {0}: {1}. Choose another place.</source>
   <translation>无法写入 {0}：{1}。请换一个位置。</translation>
  </message>
  <message>
   <source>Cap and cup</source>
   <translation>Cap 和 cup</translation>
  </message>
  <message>
   <source>Capitals show the part to make strongest.</source>
   <translation>大写字母表示要读得最重的部分。</translation>
  </message>
  <message>
   <source>Change</source>
   <translation>修改</translation>
  </message>
  <message>
   <source>Change PIN</source>
   <translation>修改密码</translation>
  </message>
  <message>
   <source>Change learner</source>
   <translation>切换学习者</translation>
  </message>
  <message>
   <source>Change name</source>
   <translation>修改名字</translation>
  </message>
  <message>
   <source>Check that the file is there and that you may read it.</source>
   <translation>请确认文件存在，并且你有权读取。</translation>
  </message>
  <message>
   <source>Check the brackets in “{0}”. Put one pair straight after the word: permit{{noun}}.</source>
   <translation>请检查“{0}”中的括号。把一对括号紧跟在单词后面：permit{{noun}}。</translation>
  </message>
  <message>
   <source>Check the file</source>
   <translation>分析文件</translation>
  </message>
  <message>
   <source>Check the stars in “{0}”. Put one before and one after a single word: *Mary*.</source>
   <translation>请检查“{0}”中的星号。在一个单词的前后各放一个：*Mary*。</translation>
  </message>
  <message>
   <source>Check your microphone</source>
   <translation>检查麦克风</translation>
  </message>
  <message>
   <source>Checking {0}…</source>
   <translation>正在分析 {0}…</translation>
  </message>
  <message>
   <source>Checking…</source>
   <translation>正在分析…</translation>
  </message>
  <message>
   <source>Choose a PIN of at least {0} digits or letters.</source>
   <translation>请设置至少 {0} 位数字或字母的密码。</translation>
  </message>
  <message>
   <source>Choose a PIN, and keep it to yourself.</source>
   <translation>设置一个密码，不要告诉别人。</translation>
  </message>
  <message>
   <source>Choose a folder</source>
   <translation>选择文件夹</translation>
  </message>
  <message>
   <source>Choose a student, or type a new one's name. A line left empty is not imported.</source>
   <translation>请选择学生，或输入新学生的名字。留空的行不会导入。</translation>
  </message>
  <message>
   <source>Choose a teacher's PIN</source>
   <translation>设置教师密码</translation>
  </message>
  <message>
   <source>Choose a word of the sentence, after Tab</source>
   <translation>按 Tab 之后，选择句中的单词</translation>
  </message>
  <message>
   <source>Class</source>
   <translation>班级</translation>
  </message>
  <message>
   <source>Class list</source>
   <translation>班级名单</translation>
  </message>
  <message>
   <source>Classes</source>
   <translation>班级</translation>
  </message>
  <message>
   <source>Classmates can open your practice until you set a PIN in Settings.</source>
   <translation>你在“设置”中设置密码之前，同学都能打开你的练习。</translation>
  </message>
  <message>
   <source>Click a syllable to move the stress.</source>
   <translation>点击音节可以移动重音。</translation>
  </message>
  <message>
   <source>Click any word. ✗ wrong, ? not sure, ‖ bad pause, ↘ your tune.</source>
   <translation>点击任意单词。✗ 错误，? 不确定，‖ 停顿不当，↘ 你的语调。</translation>
  </message>
  <message>
   <source>Click the focus word.</source>
   <translation>点击要强调的单词。</translation>
  </message>
  <message>
   <source>Click the word to teach.</source>
   <translation>点击要教的单词。</translation>
  </message>
  <message>
   <source>Click your answer, or press its number.</source>
   <translation>点击你的答案，或按它的数字键。</translation>
  </message>
  <message>
   <source>Close</source>
   <translation>关闭</translation>
  </message>
  <message>
   <source>Close both lips fully, then open them with your voice on and no puff of air.</source>
   <translation>双唇紧闭，再张开。声带振动，不送气。</translation>
  </message>
  <message>
   <source>Close your lips and hum through your nose.</source>
   <translation>闭上双唇，用鼻子哼出声音。</translation>
  </message>
  <message>
   <source>Close your lips, then open them with a puff of air. Do not use your voice.</source>
   <translation>闭上双唇，再张开并送出一口气。声带不振动。</translation>
  </message>
  <message>
   <source>Coat and goat</source>
   <translation>Coat 和 goat</translation>
  </message>
  <message>
   <source>Colours</source>
   <translation>配色</translation>
  </message>
  <message>
   <source>Comment</source>
   <translation>评语</translation>
  </message>
  <message>
   <source>Comment for the student (C)</source>
   <translation>给学生的评语 (C)</translation>
  </message>
  <message>
   <source>Comment on the whole assignment</source>
   <translation>对整份作业的评语</translation>
  </message>
  <message>
   <source>Compare</source>
   <translation>对比</translation>
  </message>
  <message>
   <source>Consonants together at the end</source>
   <translation>词尾的辅音连缀</translation>
  </message>
  <message>
   <source>Consonants together at the start</source>
   <translation>词首的辅音连缀</translation>
  </message>
  <message>
   <source>Continue</source>
   <translation>继续</translation>
  </message>
  <message>
   <source>Copy it slowly. Say it together with the voice, then by yourself.</source>
   <translation>慢慢模仿。先跟着示范一起读，再自己读。</translation>
  </message>
  <message>
   <source>Correct the mistake</source>
   <translation>纠正别人的话</translation>
  </message>
  <message>
   <source>Corrected</source>
   <translation>纠正后</translation>
  </message>
  <message>
   <source>Count back from the end, and keep the other syllables light: hyPOTHesis.</source>
   <translation>从词尾往前数，其余音节读轻：hyPOTHesis。</translation>
  </message>
  <message>
   <source>Counted: {0}</source>
   <translation>算出的成绩：{0}</translation>
  </message>
  <message>
   <source>Cup and cop</source>
   <translation>Cup 和 cop</translation>
  </message>
  <message>
   <source>Dark</source>
   <translation>深色</translation>
  </message>
  <message>
   <source>Days in a row</source>
   <translation>连续天数</translation>
  </message>
  <message>
   <source>Delete</source>
   <translation>删除</translation>
  </message>
  <message>
   <source>Delete all my data</source>
   <translation>删除我的全部数据</translation>
  </message>
  <message>
   <source>Delete the assignment</source>
   <translation>删除这份作业</translation>
  </message>
  <message>
   <source>Delete these recordings and their marks? This cannot be undone.</source>
   <translation>要删除这些录音及其成绩吗？此操作无法撤销。</translation>
  </message>
  <message>
   <source>Delete this class…</source>
   <translation>删除这个班级…</translation>
  </message>
  <message>
   <source>Delete this take</source>
   <translation>删除这次录音</translation>
  </message>
  <message>
   <source>Delete this take, with its recording? This cannot be undone.</source>
   <translation>要删除这次录音及其结果吗？此操作无法撤销。</translation>
  </message>
  <message>
   <source>Delete this work</source>
   <translation>删除这次提交</translation>
  </message>
  <message>
   <source>Delete {0}, with all their recordings and your reviews? This cannot be undone.</source>
   <translation>要删除 {0} 及其全部录音和你的批改吗？此操作无法撤销。</translation>
  </message>
  <message>
   <source>Delete {0}, with every recording and all progress? This cannot be undone.</source>
   <translation>要删除 {0} 及其全部录音和进度吗？此操作无法撤销。</translation>
  </message>
  <message>
   <source>Delete {0}, with its assignments, marks and recordings? Students: {1}. This cannot be undone.</source>
   <translation>要删除 {0} 及其作业、成绩和录音吗？学生：{1}。此操作无法撤销。</translation>
  </message>
  <message>
   <source>Delete “{0}”, with all its takes? This cannot be undone.</source>
   <translation>要删除“{0}”及其全部录音吗？此操作无法撤销。</translation>
  </message>
  <message>
   <source>Delete “{0}”? The students' attempts stay, under All classes, All work.</source>
   <translation>要删除“{0}”吗？学生的录音仍保留在“全部班级”的“全部练习”中。</translation>
  </message>
  <message>
   <source>Deleting…</source>
   <translation>正在删除…</translation>
  </message>
  <message>
   <source>Describing words</source>
   <translation>形容词</translation>
  </message>
  <message>
   <source>Details</source>
   <translation>详情</translation>
  </message>
  <message>
   <source>Don't hit the first syllable. Save your voice for the second.</source>
   <translation>不要重读第一个音节，把力气留给第二个。</translation>
  </message>
  <message>
   <source>Don't let that first beat win. The pitch must move most on the main stress.</source>
   <translation>别让前面的次重音盖过主重音。主重音上的音高变化要最大。</translation>
  </message>
  <message>
   <source>Don't read the letter. Say “lemon” as LEM-uhn, and “ago” as uh-GO.</source>
   <translation>不要照字母读。“lemon”读作 LEM-uhn，“ago”读作 uh-GO。</translation>
  </message>
  <message>
   <source>Done</source>
   <translation>完成</translation>
  </message>
  <message>
   <source>Download</source>
   <translation>下载</translation>
  </message>
  <message>
   <source>Drill these</source>
   <translation>专练这些</translation>
  </message>
  <message>
   <source>Drop your jaw, and keep your tongue low at the back, as in “father”.</source>
   <translation>下巴放低，舌头放低、靠后，像“father”中的元音。</translation>
  </message>
  <message>
   <source>Due</source>
   <translation>截止日期</translation>
  </message>
  <message>
   <source>Due {0}</source>
   <translation>{0} 截止</translation>
  </message>
  <message>
   <source>E-mail</source>
   <translation>电子邮箱</translation>
  </message>
  <message>
   <source>Edit</source>
   <translation>编辑</translation>
  </message>
  <message>
   <source>Edit or send again</source>
   <translation>编辑或重新发送</translation>
  </message>
  <message>
   <source>End with two quick, weak syllables: acTIVity, uniVERsity.</source>
   <translation>最后两个音节又快又轻：acTIVity、uniVERsity。</translation>
  </message>
  <message>
   <source>Endings and consonants together</source>
   <translation>词尾和辅音连缀</translation>
  </message>
  <message>
   <source>Endings that change nothing</source>
   <translation>不改变重音的后缀</translation>
  </message>
  <message>
   <source>Endings that take the stress</source>
   <translation>自带重音的后缀</translation>
  </message>
  <message>
   <source>Entered by hand.</source>
   <translation>手动输入。</translation>
  </message>
  <message>
   <source>Erase the damaged data that was put aside</source>
   <translation>清除已移到一旁的损坏数据</translation>
  </message>
  <message>
   <source>Erase the damaged data, and the recordings of everyone who has not restored a backup? This cannot be undone.</source>
   <translation>要清除损坏的数据，以及所有尚未从备份恢复的人的录音吗？此操作无法撤销。</translation>
  </message>
  <message>
   <source>Every sound</source>
   <translation>所有的音</translation>
  </message>
  <message>
   <source>Every word was strong. Say the small words quickly and lightly.</source>
   <translation>每个词都读得很重。小词要读得又快又轻。</translation>
  </message>
  <message>
   <source>Examples</source>
   <translation>示例</translation>
  </message>
  <message>
   <source>Expected</source>
   <translation>应读</translation>
  </message>
  <message>
   <source>Export</source>
   <translation>导出</translation>
  </message>
  <message>
   <source>Fan and van</source>
   <translation>Fan 和 van</translation>
  </message>
  <message>
   <source>Feedback</source>
   <translation>反馈</translation>
  </message>
  <message>
   <source>Feedback ({0})</source>
   <translation>反馈（{0}）</translation>
  </message>
  <message>
   <source>Feedback files for the students…</source>
   <translation>给学生的反馈文件…</translation>
  </message>
  <message>
   <source>Feet and heat</source>
   <translation>Feet 和 heat</translation>
  </message>
  <message>
   <source>Files imported: {0}. Already here: {1}. Refused: {2}.</source>
   <translation>已导入：{0}。已存在：{1}。未接受：{2}。</translation>
  </message>
  <message>
   <source>Find a quiet place, and start one voice memo on your phone.</source>
   <translation>找一个安静的地方，用手机录一段音，从头录到尾。</translation>
  </message>
  <message>
   <source>Find my level</source>
   <translation>测测我的水平</translation>
  </message>
  <message>
   <source>Find the short word inside and keep its stress: aGREE, aGREEment.</source>
   <translation>找出里面的短词，保持它的重音：aGREE、aGREEment。</translation>
  </message>
  <message>
   <source>Find the stress</source>
   <translation>找重音</translation>
  </message>
  <message>
   <source>Find your name</source>
   <translation>查找你的名字</translation>
  </message>
  <message>
   <source>Finish</source>
   <translation>结束</translation>
  </message>
  <message>
   <source>First try</source>
   <translation>第一次</translation>
  </message>
  <message>
   <source>First words</source>
   <translation>入门单词</translation>
  </message>
  <message>
   <source>Fix first</source>
   <translation>先改这些</translation>
  </message>
  <message>
   <source>Fixed</source>
   <translation>已改正</translation>
  </message>
  <message>
   <source>Fluency</source>
   <translation>流利度</translation>
  </message>
  <message>
   <source>Fluency {0} → {1} · Melody {2} → {3}</source>
   <translation>流利度 {0} → {1} · 韵律 {2} → {3}</translation>
  </message>
  <message>
   <source>For /b/ in “back”, use your voice, with no puff.</source>
   <translation>发“back”中的 /b/ 时，声带振动，不送气。</translation>
  </message>
  <message>
   <source>For /b/ in “berry”, close both lips.</source>
   <translation>发“berry”中的 /b/ 时，闭上双唇。</translation>
  </message>
  <message>
   <source>For /d/ in “day”, stop the air behind your top teeth.</source>
   <translation>发“day”中的 /d/ 时，在上齿后面堵住气流。</translation>
  </message>
  <message>
   <source>For /d/, use your voice. At the end of a word, make the vowel before it longer.</source>
   <translation>发 /d/ 时，声带振动。在词尾时，前面的元音要更长。</translation>
  </message>
  <message>
   <source>For /dʒ/ in “jet”, your tongue touches the top of your mouth and stops the air.</source>
   <translation>发“jet”中的 /dʒ/ 时，舌头碰到上腭，堵住气流。</translation>
  </message>
  <message>
   <source>For /eɪ/ in “late”, slide your tongue up toward “ee”.</source>
   <translation>发“late”中的 /eɪ/ 时，舌头向上滑向“ee”。</translation>
  </message>
  <message>
   <source>For /f/ in “fan”, blow with no voice.</source>
   <translation>发“fan”中的 /f/ 时，只吹气，声带不振动。</translation>
  </message>
  <message>
   <source>For /f/ in “fan”, rest your top teeth on your lower lip and blow.</source>
   <translation>发“fan”中的 /f/ 时，上齿轻放在下唇上，然后吹气。</translation>
  </message>
  <message>
   <source>For /f/ in “feet”, your top teeth touch your lower lip.</source>
   <translation>发“feet”中的 /f/ 时，上齿碰到下唇。</translation>
  </message>
  <message>
   <source>For /h/ in “heat”, only breathe out: nothing touches.</source>
   <translation>发“heat”中的 /h/ 时，只呼气，哪里都不碰。</translation>
  </message>
  <message>
   <source>For /i/ in “sheep”, smile and lift your tongue high.</source>
   <translation>发“sheep”中的 /i/ 时，嘴角展开像微笑，舌头抬高。</translation>
  </message>
  <message>
   <source>For /j/ in “yet”, it touches nothing: start from “ee”.</source>
   <translation>发“yet”中的 /j/ 时，舌头不碰上腭：从“ee”开始。</translation>
  </message>
  <message>
   <source>For /k/, use no voice. At the start of a word, add a puff of air.</source>
   <translation>发 /k/ 时，声带不振动。在词首要送气。</translation>
  </message>
  <message>
   <source>For /l/ in “light”, the air goes round the sides of your tongue.</source>
   <translation>发“light”中的 /l/ 时，气流从舌头两侧通过。</translation>
  </message>
  <message>
   <source>For /l/ in “light”, touch the tip of your tongue behind your top teeth.</source>
   <translation>发“light”中的 /l/ 时，舌尖抵在上齿后面。</translation>
  </message>
  <message>
   <source>For /n/ in “night”, it goes through your nose.</source>
   <translation>发“night”中的 /n/ 时，气流从鼻子通过。</translation>
  </message>
  <message>
   <source>For /n/ in “thin”, lift the tip of your tongue.</source>
   <translation>发“thin”中的 /n/ 时，抬起舌尖。</translation>
  </message>
  <message>
   <source>For /oʊ/ in “low”, close your lips into a circle as you speak.</source>
   <translation>发“low”中的 /oʊ/ 时，边读边把嘴唇收圆。</translation>
  </message>
  <message>
   <source>For /p/ in “pack”, open your lips with a puff of air.</source>
   <translation>发“pack”中的 /p/ 时，张开双唇并送出一口气。</translation>
  </message>
  <message>
   <source>For /p/ in “pan”, close both lips, then open them with a puff.</source>
   <translation>发“pan”中的 /p/ 时，闭上双唇，再张开送气。</translation>
  </message>
  <message>
   <source>For /r/ in “right”, pull your tongue back, and let it touch nothing.</source>
   <translation>发“right”中的 /r/ 时，舌头后缩，不碰任何地方。</translation>
  </message>
  <message>
   <source>For /s/ in “price”, hiss with no voice.</source>
   <translation>发“price”中的 /s/ 时，只有嘶嘶声，声带不振动。</translation>
  </message>
  <message>
   <source>For /s/ in “see”, keep your lips flat and the tip of your tongue forward.</source>
   <translation>发“see”中的 /s/ 时，嘴唇放平，舌尖靠前。</translation>
  </message>
  <message>
   <source>For /s/ in “sink”, keep it behind your teeth.</source>
   <translation>发“sink”中的 /s/ 时，舌尖留在牙齿后面。</translation>
  </message>
  <message>
   <source>For /t/ in “tree”, stop the air behind your top teeth.</source>
   <translation>发“tree”中的 /t/ 时，在上齿后面堵住气流。</translation>
  </message>
  <message>
   <source>For /t/, use no voice. At the start of a word, add a puff of air.</source>
   <translation>发 /t/ 时，声带不振动。在词首要送气。</translation>
  </message>
  <message>
   <source>For /tʃ/ in “chair”, first stop it, as for “t”.</source>
   <translation>发“chair”中的 /tʃ/ 时，先像发“t”那样堵住气流。</translation>
  </message>
  <message>
   <source>For /u/ in “pool”, push your lips into a small circle, and make it long.</source>
   <translation>发“pool”中的 /u/ 时，嘴唇前突成小圆，读得长。</translation>
  </message>
  <message>
   <source>For /v/ in “van”, keep your lips the same, and turn your voice on.</source>
   <translation>发“van”中的 /v/ 时，口形不变，让声带振动。</translation>
  </message>
  <message>
   <source>For /v/ in “very”, rest your top teeth on your lower lip, and let it buzz.</source>
   <translation>发“very”中的 /v/ 时，上齿轻放在下唇上，让它振动。</translation>
  </message>
  <message>
   <source>For /v/ in “vest”, your top teeth touch your lower lip.</source>
   <translation>发“vest”中的 /v/ 时，上齿碰到下唇。</translation>
  </message>
  <message>
   <source>For /w/ in “west”, round your lips, and keep your teeth away.</source>
   <translation>发“west”中的 /w/ 时，嘴唇收圆，牙齿不碰嘴唇。</translation>
  </message>
  <message>
   <source>For /z/ in “prize”, buzz with your voice on, and make the vowel before it longer.</source>
   <translation>发“prize”中的 /z/ 时，声带振动，前面的元音要更长。</translation>
  </message>
  <message>
   <source>For /æ/ in “bad”, open it wide and spread your lips.</source>
   <translation>发“bad”中的 /æ/ 时，张大嘴，嘴角向两边展开。</translation>
  </message>
  <message>
   <source>For /æ/ in “cap”, open wide, with your tongue at the front.</source>
   <translation>发“cap”中的 /æ/ 时，张大嘴，舌头靠前。</translation>
  </message>
  <message>
   <source>For /ð/ in “they”, put your tongue between your teeth, and let the air flow.</source>
   <translation>发“they”中的 /ð/ 时，舌头放在上下齿之间，让气流通过。</translation>
  </message>
  <message>
   <source>For /ŋ/ in “thing”, lift the back of it, and add no “g”.</source>
   <translation>发“thing”中的 /ŋ/ 时，抬起舌后部，不要加“g”。</translation>
  </message>
  <message>
   <source>For /ɔ/ in “law”, keep your lips and jaw still.</source>
   <translation>发“law”中的 /ɔ/ 时，嘴唇和下巴保持不动。</translation>
  </message>
  <message>
   <source>For /ɛ/ in “bed”, open your mouth only halfway.</source>
   <translation>发“bed”中的 /ɛ/ 时，嘴只张开一半。</translation>
  </message>
  <message>
   <source>For /ɛ/ in “let”, keep your tongue still, and keep it short.</source>
   <translation>发“let”中的 /ɛ/ 时，舌头不动，读得短。</translation>
  </message>
  <message>
   <source>For /ɛ/ in “pen”, drop your jaw a little more.</source>
   <translation>发“pen”中的 /ɛ/ 时，下巴再放低一点。</translation>
  </message>
  <message>
   <source>For /ɝ/ in “bird”, keep your mouth nearly closed, and hold the sound.</source>
   <translation>发“bird”中的 /ɝ/ 时，嘴只微微张开，把音拖长。</translation>
  </message>
  <message>
   <source>For /ɡ/, use your voice. At the end of a word, make the vowel before it longer.</source>
   <translation>发 /ɡ/ 时，声带振动。在词尾时，前面的元音要更长。</translation>
  </message>
  <message>
   <source>For /ɪ/ in “pin”, keep your mouth nearly closed.</source>
   <translation>发“pin”中的 /ɪ/ 时，嘴只微微张开。</translation>
  </message>
  <message>
   <source>For /ɪ/ in “ship”, relax your lips and tongue, and keep it short.</source>
   <translation>发“ship”中的 /ɪ/ 时，嘴唇和舌头放松，读得短。</translation>
  </message>
  <message>
   <source>For /ʃ/ in “share”, let the air flow from the start.</source>
   <translation>发“share”中的 /ʃ/ 时，一开始就让气流通过。</translation>
  </message>
  <message>
   <source>For /ʃ/ in “she”, pull your tongue back and push your lips forward.</source>
   <translation>发“she”中的 /ʃ/ 时，舌头后缩，嘴唇前突。</translation>
  </message>
  <message>
   <source>For /ʊ/ in “pull”, relax your lips, and keep it short.</source>
   <translation>发“pull”中的 /ʊ/ 时，嘴唇放松，读得短。</translation>
  </message>
  <message>
   <source>For /ʌ/ in “bud”, open a little more, and keep it short.</source>
   <translation>发“bud”中的 /ʌ/ 时，嘴再张大一点，读得短。</translation>
  </message>
  <message>
   <source>For /ʌ/ in “cup”, open less, relax, and keep it short.</source>
   <translation>发“cup”中的 /ʌ/ 时，嘴张小一些，放松，读得短。</translation>
  </message>
  <message>
   <source>For /ʌ/ in “cup”, open your mouth halfway, and keep it short.</source>
   <translation>发“cup”中的 /ʌ/ 时，嘴半张开，读得短。</translation>
  </message>
  <message>
   <source>For /θ/ in “think”, put the tip of your tongue between your teeth.</source>
   <translation>发“think”中的 /θ/ 时，舌尖放在上下齿之间。</translation>
  </message>
  <message>
   <source>For /θ/ in “three”, let the air flow over your tongue, between your teeth.</source>
   <translation>发“three”中的 /θ/ 时，让气流从舌面上、牙齿间通过。</translation>
  </message>
  <message>
   <source>For teachers</source>
   <translation>教师专区</translation>
  </message>
  <message>
   <source>For the vowel of “cop”, drop your jaw and pull your tongue back.</source>
   <translation>发“cop”中的元音时，下巴放低，舌头后缩。</translation>
  </message>
  <message>
   <source>Four syllables</source>
   <translation>四音节词</translation>
  </message>
  <message>
   <source>From your teacher</source>
   <translation>老师的话</translation>
  </message>
  <message>
   <source>Game</source>
   <translation>游戏</translation>
  </message>
  <message>
   <source>Get the British voice</source>
   <translation>获取英式语音</translation>
  </message>
  <message>
   <source>Get the model voice</source>
   <translation>获取示范语音</translation>
  </message>
  <message>
   <source>Give one channel of samples, and their rate in Hz.</source>
   <translation>请提供单声道的采样数据及其采样率（Hz）。</translation>
  </message>
  <message>
   <source>Give the assignment a title. Keep it and the class to {0} characters.</source>
   <translation>请给作业起个标题。标题和班级名都不能超过 {0} 个字符。</translation>
  </message>
  <message>
   <source>Give the memo your full name, and send it to your teacher.</source>
   <translation>用你的全名给录音命名，然后发给老师。</translation>
  </message>
  <message>
   <source>Give {0} its full, clear vowel.</source>
   <translation>把 {0} 的元音读得饱满、清楚。</translation>
  </message>
  <message>
   <source>Go down at the end to tell somebody something.</source>
   <translation>告诉别人一件事时，句末用降调。</translation>
  </message>
  <message>
   <source>Go down on the last one, to show that the list is finished.</source>
   <translation>最后一项用降调，表示说完了。</translation>
  </message>
  <message>
   <source>Go to a page</source>
   <translation>切换页面</translation>
  </message>
  <message>
   <source>Go up at the end to ask, or to check what you heard.</source>
   <translation>提问或确认听到的话时，句末用升调。</translation>
  </message>
  <message>
   <source>Go up on each thing in a list, to show that more is coming.</source>
   <translation>列举时每一项用升调，表示后面还有。</translation>
  </message>
  <message>
   <source>Go up to ask for yes or no. Go down to ask who, what, where, when or why.</source>
   <translation>问“是不是”用升调。问谁、什么、哪里、何时、为什么，用降调。</translation>
  </message>
  <message>
   <source>Goes down</source>
   <translation>下降</translation>
  </message>
  <message>
   <source>Goes down, then up</source>
   <translation>先降后升</translation>
  </message>
  <message>
   <source>Goes up</source>
   <translation>上升</translation>
  </message>
  <message>
   <source>Good practice!</source>
   <translation>练得不错！</translation>
  </message>
  <message>
   <source>Good. The main accent was on {0}.</source>
   <translation>很好，句子重音落在 {0} 上。</translation>
  </message>
  <message>
   <source>Good. You paused after “{0}”, where an idea ends.</source>
   <translation>很好，你在“{0}”后面停顿了，那里正好说完一个意思。</translation>
  </message>
  <message>
   <source>Good. You said {0}.</source>
   <translation>很好，你读的是 {0}。</translation>
  </message>
  <message>
   <source>Good. You stressed {0}.</source>
   <translation>很好，你重读了 {0}。</translation>
  </message>
  <message>
   <source>Good. Your voice went down and then up.</source>
   <translation>很好，你的语调先降后升。</translation>
  </message>
  <message>
   <source>Good. Your voice went down.</source>
   <translation>很好，你的语调下降了。</translation>
  </message>
  <message>
   <source>Good. Your voice went up.</source>
   <translation>很好，你的语调上升了。</translation>
  </message>
  <message>
   <source>Good. “{0}” was short and light.</source>
   <translation>很好，“{0}”读得又短又轻。</translation>
  </message>
  <message>
   <source>Gradebook</source>
   <translation>成绩册</translation>
  </message>
  <message>
   <source>Guessed</source>
   <translation>推测的读音</translation>
  </message>
  <message>
   <source>Hand in</source>
   <translation>交作业</translation>
  </message>
  <message>
   <source>Hand in other practice…</source>
   <translation>提交其他练习…</translation>
  </message>
  <message>
   <source>Hand in…</source>
   <translation>交作业…</translation>
  </message>
  <message>
   <source>Hand-in</source>
   <translation>提交的作业</translation>
  </message>
  <message>
   <source>Hand-ins</source>
   <translation>提交的作业</translation>
  </message>
  <message>
   <source>Hand-ins, voice memos or a zip…</source>
   <translation>提交的作业、手机录音或压缩包…</translation>
  </message>
  <message>
   <source>Handed in</source>
   <translation>已提交</translation>
  </message>
  <message>
   <source>Handed in: {0}. Not handed in: {1}.</source>
   <translation>已提交：{0}。未提交：{1}。</translation>
  </message>
  <message>
   <source>Hardest patterns</source>
   <translation>最难的重音模式</translation>
  </message>
  <message>
   <source>Hardest sounds</source>
   <translation>最难的音</translation>
  </message>
  <message>
   <source>Hardest words</source>
   <translation>最难的单词</translation>
  </message>
  <message>
   <source>Health and science</source>
   <translation>健康与科学</translation>
  </message>
  <message>
   <source>Hear</source>
   <translation>听</translation>
  </message>
  <message>
   <source>Hear any sentence said right. One download of {0} MB from huggingface.co.</source>
   <translation>任何句子都能听到标准读法。只需从 huggingface.co 下载一次，共 {0} MB。</translation>
  </message>
  <message>
   <source>Hear the tip, after a second miss</source>
   <translation>第二次读错后听提示</translation>
  </message>
  <message>
   <source>Hear your own voice with the mistake put right.</source>
   <translation>听听你自己的声音纠正后的样子。</translation>
  </message>
  <message>
   <source>Hear your teacher</source>
   <translation>听老师的评语</translation>
  </message>
  <message>
   <source>Hear your word, then the model's</source>
   <translation>先听你读的词，再听示范</translation>
  </message>
  <message>
   <source>Hear yours, corrected, the model, the slow model</source>
   <translation>听我的、纠正后、示范、慢速示范</translation>
  </message>
  <message>
   <source>Heard</source>
   <translation>实读</translation>
  </message>
  <message>
   <source>Heard strongest: {0}</source>
   <translation>听到最重的是：{0}</translation>
  </message>
  <message>
   <source>Heard {0} of {1} words</source>
   <translation>听到 {0} / {1} 个单词</translation>
  </message>
  <message>
   <source>Hello, {0}!</source>
   <translation>{0}，你好！</translation>
  </message>
  <message>
   <source>Here are the changes that you had not saved.</source>
   <translation>这是你上次没有保存的修改。</translation>
  </message>
  <message>
   <source>High</source>
   <translation>高</translation>
  </message>
  <message>
   <source>History</source>
   <translation>历史记录</translation>
  </message>
  <message>
   <source>Homework</source>
   <translation>作业</translation>
  </message>
  <message>
   <source>How is “{0}” said?</source>
   <translation>“{0}”是怎么读的？</translation>
  </message>
  <message>
   <source>How many of us said it right</source>
   <translation>我们有多少人读对了</translation>
  </message>
  <message>
   <source>Hurry over them and land on the main word.</source>
   <translation>快速带过它们，把重音落在主要的词上。</translation>
  </message>
  <message>
   <source>I am a learner</source>
   <translation>我是学生</translation>
  </message>
  <message>
   <source>I am a teacher</source>
   <translation>我是老师</translation>
  </message>
  <message>
   <source>I forgot my PIN</source>
   <translation>我忘了密码</translation>
  </message>
  <message>
   <source>I heard (1–9)</source>
   <translation>我听到的（1–9）</translation>
  </message>
  <message>
   <source>If other people use this computer, a PIN keeps them from your recordings.</source>
   <translation>如果别人也用这台电脑，设置密码可以保护你的录音。</translation>
  </message>
  <message>
   <source>If the damaged data that was put aside holds their work, it is erased too.</source>
   <translation>如果之前搁置的损坏数据中有其练习，也会一并删除。</translation>
  </message>
  <message>
   <source>If you like, you can mark the text</source>
   <translation>你也可以给文字加标记</translation>
  </message>
  <message>
   <source>If you slip, read the whole line again: the last try counts. Do not read the grey hints.</source>
   <translation>如果读错了，把整行再读一遍：以最后一遍为准。灰色的提示不要读。</translation>
  </message>
  <message>
   <source>Import</source>
   <translation>导入</translation>
  </message>
  <message>
   <source>Import a class list…</source>
   <translation>导入班级名单…</translation>
  </message>
  <message>
   <source>Import a list…</source>
   <translation>导入词表…</translation>
  </message>
  <message>
   <source>Importing…</source>
   <translation>正在导入…</translation>
  </message>
  <message>
   <source>In -ology, -onomy and -ometer, the stress nearly always falls on the first “o” of the ending: geOLogy.</source>
   <translation>在 -ology、-onomy 和 -ometer 中，重音几乎总在词尾的第一个“o”上：geOLogy。</translation>
  </message>
  <message>
   <source>In -osis and -itis, it falls on the “o” or the first “i”: diagNOsis, arTHRItis.</source>
   <translation>在 -osis 和 -itis 中，重音在“o”或第一个“i”上：diagNOsis、arTHRItis。</translation>
  </message>
  <message>
   <source>In Moodle, map from the column “{0}”.</source>
   <translation>在 Moodle 中，请从“{0}”列映射。</translation>
  </message>
  <message>
   <source>In a word of two or more syllables, one is longer, louder and higher: the stressed syllable.</source>
   <translation>有两个或更多音节的单词里，有一个音节更长、更响、更高：这就是重读音节。</translation>
  </message>
  <message>
   <source>In an answer, the new word gets the main accent.</source>
   <translation>回答问题时，句子重音落在带来新信息的词上。</translation>
  </message>
  <message>
   <source>In four-syllable words the stress is most often on the second or third syllable.</source>
   <translation>四音节词的重音多在第二或第三个音节。</translation>
  </message>
  <message>
   <source>In long verbs with -ate, -ize or -ify, stress the third syllable from the end.</source>
   <translation>以 -ate、-ize 或 -ify 结尾的长动词，重读倒数第三个音节。</translation>
  </message>
  <message>
   <source>In the verb the first vowel often turns weak: CONduct, but “kun-DUCT”.</source>
   <translation>在动词中，第一个元音常常弱化：CONduct，但动词是“kun-DUCT”。</translation>
  </message>
  <message>
   <source>In verbs, the prefixes re-, de-, con-, ex-, pre- and ad- are usually weak.</source>
   <translation>在动词中，前缀 re-、de-、con-、ex-、pre- 和 ad- 通常弱读。</translation>
  </message>
  <message>
   <source>In “{0}”, write noun, verb, adj, rise, fall, fall-rise or a number in the brackets.</source>
   <translation>请在“{0}”的括号里写 noun、verb、adj、rise、fall、fall-rise 或一个数字。</translation>
  </message>
  <message>
   <source>In “{0}”, “{1}” also needs a full, clear vowel. Listen to the model voice.</source>
   <translation>“{0}”中的“{1}”还需要饱满、清楚的元音。请听示范。</translation>
  </message>
  <message>
   <source>In “{0}”, “{1}” also needs a weak vowel, like “uh”. Listen to the model voice.</source>
   <translation>“{0}”中的“{1}”还需要弱读元音，像轻轻的“呃”。请听示范。</translation>
  </message>
  <message>
   <source>It is not a reading of “{0}”. Check that the assignment is the right one.</source>
   <translation>录音读的不是“{0}”。请确认选对了作业。</translation>
  </message>
  <message>
   <source>It is read in one take. Every word counts, on every skill.</source>
   <translation>一次读完。每个词、每项技能都计分。</translation>
  </message>
  <message>
   <source>It keeps students away from marks and classmates' homework. Use {0} or more digits or letters.</source>
   <translation>它让学生看不到成绩和同学的作业。请使用至少 {0} 位数字或字母。</translation>
  </message>
  <message>
   <source>It may have been {0}, but the difference was too small to be sure.</source>
   <translation>你读的可能是 {0}，但差别太小，无法确定。</translation>
  </message>
  <message>
   <source>It was: {0}</source>
   <translation>答案是：{0}</translation>
  </message>
  <message>
   <source>Item</source>
   <translation>题目</translation>
  </message>
  <message>
   <source>Items of the lesson</source>
   <translation>本课的题目</translation>
  </message>
  <message>
   <source>Items still to check: {0}. Save anyway?</source>
   <translation>还有 {0} 题需要检查。仍要保存吗？</translation>
  </message>
  <message>
   <source>Items: {0}. To check: {1}.</source>
   <translation>共 {0} 题，待检查 {1} 题。</translation>
  </message>
  <message>
   <source>Jet and yet</source>
   <translation>Jet 和 yet</translation>
  </message>
  <message>
   <source>Join each one to the next word, and give your time to the big words.</source>
   <translation>把它们和后面的词连起来，把时间留给重要的词。</translation>
  </message>
  <message>
   <source>Jump up on that word, and stay low after it.</source>
   <translation>在那个词上把音调抬高，之后保持低平。</translation>
  </message>
  <message>
   <source>Just start practising</source>
   <translation>直接开始练习</translation>
  </message>
  <message>
   <source>Keep its vowel clear, but say it lower than the main stress.</source>
   <translation>它的元音要清楚，但音调要低于主重音。</translation>
  </message>
  <message>
   <source>Keep the second syllable short and quiet.</source>
   <translation>第二个音节要短而轻。</translation>
  </message>
  <message>
   <source>Keep the tip of your tongue just behind your teeth and buzz like a bee, with your voice on.</source>
   <translation>舌尖靠近牙齿后面，振动声带，像蜜蜂一样嗡嗡响。</translation>
  </message>
  <message>
   <source>Keep the tip of your tongue just behind your teeth and hiss, with flat lips. Do not use your voice.</source>
   <translation>舌尖靠近牙齿后面，嘴唇放平，发出嘶嘶声。声带不振动。</translation>
  </message>
  <message>
   <source>Keep the words after it low and light.</source>
   <translation>它后面的词要读得低而轻。</translation>
  </message>
  <message>
   <source>Keep your mouth nearly closed and lift the middle of your tongue. Hold it still, as in “bird”.</source>
   <translation>嘴微微张开，舌中部抬起。保持不动，像“bird”中的元音。</translation>
  </message>
  <message>
   <source>Keep “{0}” short.</source>
   <translation>“{0}”要读得短。</translation>
  </message>
  <message>
   <source>Keys</source>
   <translation>快捷键</translation>
  </message>
  <message>
   <source>Language</source>
   <translation>语言</translation>
  </message>
  <message>
   <source>Late</source>
   <translation>迟交</translation>
  </message>
  <message>
   <source>Late and let</source>
   <translation>Late 和 let</translation>
  </message>
  <message>
   <source>Lately: {0} of {1}</source>
   <translation>近期：{0} / {1}</translation>
  </message>
  <message>
   <source>Latest try</source>
   <translation>最近一次</translation>
  </message>
  <message>
   <source>Learn each one by itself: PHOtograph, phoTOGraphy, photoGRAPHic.</source>
   <translation>每个词要单独记：PHOtograph、phoTOGraphy、photoGRAPHic。</translation>
  </message>
  <message>
   <source>Learn these one by one. For any other word, trust the rule.</source>
   <translation>这些词要一个一个记。其他的词，照规则读就行。</translation>
  </message>
  <message>
   <source>Learn where English words are strong.</source>
   <translation>学会英语该重读哪里。</translation>
  </message>
  <message>
   <source>Learners</source>
   <translation>学习者</translation>
  </message>
  <message>
   <source>Leave</source>
   <translation>离开</translation>
  </message>
  <message>
   <source>Leave without saving your changes?</source>
   <translation>不保存修改就离开吗？</translation>
  </message>
  <message>
   <source>Left out, for lack of an e-mail address or id: {0}.</source>
   <translation>因缺少电子邮箱或学号而略过：{0}。</translation>
  </message>
  <message>
   <source>Lessons</source>
   <translation>课程</translation>
  </message>
  <message>
   <source>Let the ending trail away: amBItious, ofFIcial, CaNAdian.</source>
   <translation>让词尾轻轻带过：amBItious、ofFIcial、CaNAdian。</translation>
  </message>
  <message>
   <source>Level {0}</source>
   <translation>第 {0} 级</translation>
  </message>
  <message>
   <source>Light</source>
   <translation>浅色</translation>
  </message>
  <message>
   <source>Light and night</source>
   <translation>Light 和 night</translation>
  </message>
  <message>
   <source>Light and right</source>
   <translation>Light 和 right</translation>
  </message>
  <message>
   <source>Line {0} gives “{1}” a stress that the dictionary lacks. Check it.</source>
   <translation>第 {0} 行给“{1}”标的重音在词典中查不到。请检查。</translation>
  </message>
  <message>
   <source>Line {0} has more cells than there are headings. Put quotes around text that holds “{1}”.</source>
   <translation>第 {0} 行的单元格比标题多。含有“{1}”的文字请加上引号。</translation>
  </message>
  <message>
   <source>Line {0} has no English word, and was left out.</source>
   <translation>第 {0} 行没有英文单词，已略过。</translation>
  </message>
  <message>
   <source>Line {0} is of another class, and was left out.</source>
   <translation>第 {0} 行属于其他班级，已略过。</translation>
  </message>
  <message>
   <source>Line {0} is too long, and was left out.</source>
   <translation>第 {0} 行太长，已略过。</translation>
  </message>
  <message>
   <source>Line {0} names no student, and was left out.</source>
   <translation>第 {0} 行没有学生姓名，已略过。</translation>
  </message>
  <message>
   <source>Line {0} was left out.</source>
   <translation>第 {0} 行已略过。</translation>
  </message>
  <message>
   <source>Line {0}, “{1}”, was taken for a title.</source>
   <translation>第 {0} 行“{1}”被当作标题。</translation>
  </message>
  <message>
   <source>Line {0}, “{1}”, was taken for a total.</source>
   <translation>第 {0} 行“{1}”被当作合计。</translation>
  </message>
  <message>
   <source>Listen</source>
   <translation>听一听</translation>
  </message>
  <message>
   <source>Listen first, tap the strong syllable, then say the word.</source>
   <translation>先听，在重读音节上打个拍子，再读出来。</translation>
  </message>
  <message>
   <source>Listen to the model first, and copy its tune.</source>
   <translation>先听示范，再模仿它的语调。</translation>
  </message>
  <message>
   <source>Listen to the pauses. Which one do you hear?</source>
   <translation>注意听停顿。你听到的是哪一句？</translation>
  </message>
  <message>
   <source>Listen, then press Record and say it the same way. Big dots are strong words.</source>
   <translation>先听，再按“录音”，照着读。大圆点是重读的词。</translation>
  </message>
  <message>
   <source>Listen. Which one fits?</source>
   <translation>听一听。哪一个合适？</translation>
  </message>
  <message>
   <source>Listening</source>
   <translation>听力</translation>
  </message>
  <message>
   <source>Listening questions: {0}.</source>
   <translation>听力题：{0}。</translation>
  </message>
  <message>
   <source>Listening to the speaker…</source>
   <translation>正在分析原声…</translation>
  </message>
  <message>
   <source>Lists and choices</source>
   <translation>列举和选择</translation>
  </message>
  <message>
   <source>Little words</source>
   <translation>小词</translation>
  </message>
  <message>
   <source>Little words like to, for, of, and, can are short and weak: say “tuh”, not “too”.</source>
   <translation>to、for、of、and、can 等小词又短又弱：读“tuh”，不读“too”。</translation>
  </message>
  <message>
   <source>Lock</source>
   <translation>锁定</translation>
  </message>
  <message>
   <source>Look again</source>
   <translation>重新查找</translation>
  </message>
  <message>
   <source>Look around first</source>
   <translation>先随便看看</translation>
  </message>
  <message>
   <source>Loud enough</source>
   <translation>响度基线</translation>
  </message>
  <message>
   <source>Loudness</source>
   <translation>响度</translation>
  </message>
  <message>
   <source>Low</source>
   <translation>低</translation>
  </message>
  <message>
   <source>Low and law</source>
   <translation>Low 和 law</translation>
  </message>
  <message>
   <source>Make a copy</source>
   <translation>创建副本</translation>
  </message>
  <message>
   <source>Make a small circle with your lips, then open it. Keep your teeth off your lip.</source>
   <translation>嘴唇先收成小圆，再张开。牙齿不要碰到嘴唇。</translation>
  </message>
  <message>
   <source>Make the assignment first. Then drop its recordings here.</source>
   <translation>请先创建作业，再把录音拖到这里。</translation>
  </message>
  <message>
   <source>Make these the strongest: {0}</source>
   <translation>把这些词读得最重：{0}</translation>
  </message>
  <message>
   <source>Make {0} higher and louder.</source>
   <translation>把 {0} 读得更高、更响。</translation>
  </message>
  <message>
   <source>Make {0} higher.</source>
   <translation>把 {0} 读得更高。</translation>
  </message>
  <message>
   <source>Make {0} longer and higher.</source>
   <translation>把 {0} 读得更长、更高。</translation>
  </message>
  <message>
   <source>Make {0} longer and louder.</source>
   <translation>把 {0} 读得更长、更响。</translation>
  </message>
  <message>
   <source>Make {0} longer, and let your voice turn there.</source>
   <translation>把 {0} 读得更长，让语调在那里转折。</translation>
  </message>
  <message>
   <source>Make {0} longer, higher and louder.</source>
   <translation>把 {0} 读得更长、更高、更响。</translation>
  </message>
  <message>
   <source>Make {0} longer.</source>
   <translation>把 {0} 读得更长。</translation>
  </message>
  <message>
   <source>Make {0} louder.</source>
   <translation>把 {0} 读得更响。</translation>
  </message>
  <message>
   <source>Make {0} stand out more.</source>
   <translation>让 {0} 更突出。</translation>
  </message>
  <message>
   <source>Manage</source>
   <translation>管理</translation>
  </message>
  <message>
   <source>Many travel words look like words in other languages, but the stress may differ.</source>
   <translation>很多旅行词汇和其他语言的词很像，但重音可能不同。</translation>
  </message>
  <message>
   <source>Many two-syllable verbs are stressed on the second syllable: beGIN, forGET.</source>
   <translation>很多双音节动词重读第二个音节：beGIN、forGET。</translation>
  </message>
  <message>
   <source>Marks</source>
   <translation>成绩</translation>
  </message>
  <message>
   <source>Marks as CSV…</source>
   <translation>成绩（CSV）…</translation>
  </message>
  <message>
   <source>Marks as XLSX…</source>
   <translation>成绩（XLSX）…</translation>
  </message>
  <message>
   <source>Marks for Canvas…</source>
   <translation>成绩（Canvas）…</translation>
  </message>
  <message>
   <source>Marks for Moodle…</source>
   <translation>成绩（Moodle）…</translation>
  </message>
  <message>
   <source>Melody and rhythm</source>
   <translation>韵律和节奏</translation>
  </message>
  <message>
   <source>Merge</source>
   <translation>合并</translation>
  </message>
  <message>
   <source>Microphone</source>
   <translation>麦克风</translation>
  </message>
  <message>
   <source>Microphone level</source>
   <translation>麦克风音量</translation>
  </message>
  <message>
   <source>Missed</source>
   <translation>读错</translation>
  </message>
  <message>
   <source>Missing</source>
   <translation>缺交</translation>
  </message>
  <message>
   <source>Model</source>
   <translation>示范</translation>
  </message>
  <message>
   <source>Model's pitch</source>
   <translation>示范音高</translation>
  </message>
  <message>
   <source>Moodle finds students by e-mail address or id. Import a class list that has them.</source>
   <translation>Moodle 通过电子邮箱或学号识别学生。请导入含有这些信息的班级名单。</translation>
  </message>
  <message>
   <source>More</source>
   <translation>更多</translation>
  </message>
  <message>
   <source>More nouns and verbs</source>
   <translation>更多名词和动词</translation>
  </message>
  <message>
   <source>More weak forms</source>
   <translation>更多弱读</translation>
  </message>
  <message>
   <source>Most improved</source>
   <translation>进步最大</translation>
  </message>
  <message>
   <source>Most long study words are stressed on the second or third syllable from the end.</source>
   <translation>多数较长的学术词重读倒数第二或第三个音节。</translation>
  </message>
  <message>
   <source>Most two-syllable adjectives are stressed on the first syllable: HAPpy, YELlow.</source>
   <translation>多数双音节形容词重读第一个音节：HAPpy、YELlow。</translation>
  </message>
  <message>
   <source>Most two-syllable nouns are stressed on the first: TAble, WINdow.</source>
   <translation>多数双音节名词重读第一个音节：TAble、WINdow。</translation>
  </message>
  <message>
   <source>Move</source>
   <translation>转班</translation>
  </message>
  <message>
   <source>Move the main accent and the meaning moves with it.</source>
   <translation>句子重音一变，意思也跟着变。</translation>
  </message>
  <message>
   <source>Move to a button, and press it</source>
   <translation>移到按钮上，然后按下</translation>
  </message>
  <message>
   <source>My data</source>
   <translation>我的数据</translation>
  </message>
  <message>
   <source>My hardest sounds</source>
   <translation>我最难的音</translation>
  </message>
  <message>
   <source>My words</source>
   <translation>我的单词</translation>
  </message>
  <message>
   <source>Name</source>
   <translation>名字</translation>
  </message>
  <message>
   <source>Name of the text</source>
   <translation>文稿名称</translation>
  </message>
  <message>
   <source>Never stop after the, a, to or my. A pause in another place can change the meaning.</source>
   <translation>不要在 the、a、to 或 my 后面停顿。停顿的位置不同，意思可能就变了。</translation>
  </message>
  <message>
   <source>Never stress -ty: THIRty. This is how listeners tell the numbers apart.</source>
   <translation>-ty 永远不重读：THIRty。别人就是靠这一点分清这两个数字的。</translation>
  </message>
  <message>
   <source>New</source>
   <translation>新建</translation>
  </message>
  <message>
   <source>New PIN</source>
   <translation>新密码</translation>
  </message>
  <message>
   <source>New class</source>
   <translation>新建班级</translation>
  </message>
  <message>
   <source>New class…</source>
   <translation>新建班级…</translation>
  </message>
  <message>
   <source>New learner</source>
   <translation>新学习者</translation>
  </message>
  <message>
   <source>New text</source>
   <translation>新建文稿</translation>
  </message>
  <message>
   <source>New: {0}</source>
   <translation>新内容：{0}</translation>
  </message>
  <message>
   <source>Next</source>
   <translation>下一题</translation>
  </message>
  <message>
   <source>Next mistake</source>
   <translation>下一个错误</translation>
  </message>
  <message>
   <source>Next to the strong part, a, e, o and u often turn into a quick, weak “uh”.</source>
   <translation>在重读部分旁边，a、e、o 和 u 常变成又快又弱的“uh”。</translation>
  </message>
  <message>
   <source>No</source>
   <translation>否</translation>
  </message>
  <message>
   <source>No assignment is called “{0}”. There are: {1}.</source>
   <translation>没有叫“{0}”的作业。现有：{1}。</translation>
  </message>
  <message>
   <source>No class</source>
   <translation>未分班</translation>
  </message>
  <message>
   <source>No class is called “{0}”. There are: {1}.</source>
   <translation>没有叫“{0}”的班级。现有：{1}。</translation>
  </message>
  <message>
   <source>No clear difference in strong words or pauses. Now compare the two lines.</source>
   <translation>重读的词和停顿没有明显差别。现在比一比两条线。</translation>
  </message>
  <message>
   <source>No clear voice was heard. Do not whisper: say it in your normal voice.</source>
   <translation>没有听到清楚的嗓音。不要耳语，请用平常的声音说。</translation>
  </message>
  <message>
   <source>No hard words yet. Words that you miss are kept here.</source>
   <translation>还没有难词。读错的单词会保存在这里。</translation>
  </message>
  <message>
   <source>No homework yet.</source>
   <translation>还没有作业。</translation>
  </message>
  <message>
   <source>No microphone was found. Plug one in, or open a sound file.</source>
   <translation>没有找到麦克风。请接上麦克风，或打开一个声音文件。</translation>
  </message>
  <message>
   <source>No mistakes in what was heard.</source>
   <translation>听到的部分没有错误。</translation>
  </message>
  <message>
   <source>No mistakes were found.</source>
   <translation>没有发现错误。</translation>
  </message>
  <message>
   <source>No pause inside: {0}</source>
   <translation>中间不要停顿：{0}</translation>
  </message>
  <message>
   <source>No pitch was heard. Say it again in your full voice, not a whisper.</source>
   <translation>没有听到音高。请放开声音再读一遍，不要耳语。</translation>
  </message>
  <message>
   <source>No sound can be read from this file ({0}). Save the recording as WAV, MP3 or M4A.</source>
   <translation>无法从这个文件中读出声音（{0}）。请把录音保存为 WAV、MP3 或 M4A。</translation>
  </message>
  <message>
   <source>No sound has gone wrong often. If one does, in any exercise, you will find it here.</source>
   <translation>目前没有经常读错的音。任何练习中如果出现，都会列在这里。</translation>
  </message>
  <message>
   <source>No speech was heard. Check the microphone, then say the sentence again.</source>
   <translation>没有听到说话声。请检查麦克风，再读一遍句子。</translation>
  </message>
  <message>
   <source>No weak forms</source>
   <translation>没有弱读词</translation>
  </message>
  <message>
   <source>No word stood out. Choose the most important word and make it longer and higher.</source>
   <translation>没有哪个词突出。选出最重要的词，把它读得更长、更高。</translation>
  </message>
  <message>
   <source>No work yet. Drop the hand-ins, the voice memos or their zip on this window.</source>
   <translation>还没有收到作业。把提交的作业、手机录音或它们的压缩包拖到这个窗口里。</translation>
  </message>
  <message>
   <source>Nobody on the class list is missing.</source>
   <translation>名单上的学生都已提交。</translation>
  </message>
  <message>
   <source>None of the sounds {0} is in it. Its sounds are {1}.</source>
   <translation>其中没有 {0} 中的任何一个音。它的音是 {1}。</translation>
  </message>
  <message>
   <source>Not due yet</source>
   <translation>未到截止日期</translation>
  </message>
  <message>
   <source>Not handed in</source>
   <translation>未提交</translation>
  </message>
  <message>
   <source>Not handed in: {0}</source>
   <translation>未提交：{0}</translation>
  </message>
  <message>
   <source>Not heard</source>
   <translation>没听到</translation>
  </message>
  <message>
   <source>Not in the dictionary, so how to say it is a guess: {0}</source>
   <translation>词典里没有，读音是推测的：{0}</translation>
  </message>
  <message>
   <source>Not on the class list</source>
   <translation>不在班级名单上</translation>
  </message>
  <message>
   <source>Not said</source>
   <translation>没有读</translation>
  </message>
  <message>
   <source>Not scored</source>
   <translation>不评分</translation>
  </message>
  <message>
   <source>Not set for them</source>
   <translation>未给该生布置</translation>
  </message>
  <message>
   <source>Not sure</source>
   <translation>不确定</translation>
  </message>
  <message>
   <source>Not sure: {0}</source>
   <translation>不确定：{0}</translation>
  </message>
  <message>
   <source>Not tried</source>
   <translation>未练习</translation>
  </message>
  <message>
   <source>Not tried yet</source>
   <translation>尚未练习</translation>
  </message>
  <message>
   <source>Not yet</source>
   <translation>还不对</translation>
  </message>
  <message>
   <source>Note</source>
   <translation>备注</translation>
  </message>
  <message>
   <source>Nothing has been handed in yet.</source>
   <translation>还没有提交任何内容。</translation>
  </message>
  <message>
   <source>Nothing is due today. Choose a lesson, or practise your own words.</source>
   <translation>今天没有要复习的内容。选一节课，或练习你自己的单词。</translation>
  </message>
  <message>
   <source>Noun or verb?</source>
   <translation>名词还是动词？</translation>
  </message>
  <message>
   <source>Noun: {0}</source>
   <translation>名词：{0}</translation>
  </message>
  <message>
   <source>Now choose any answer, to hear how it sounds.</source>
   <translation>现在可以点任意答案，听听它怎么读。</translation>
  </message>
  <message>
   <source>Now speak</source>
   <translation>开始读</translation>
  </message>
  <message>
   <source>On line {0}, “{1}” was not used. Give each word its own line.</source>
   <translation>第 {0} 行的“{1}”没有被使用。请每行只写一个单词。</translation>
  </message>
  <message>
   <source>On your weak points: {0}</source>
   <translation>薄弱项：{0}</translation>
  </message>
  <message>
   <source>One sentence, many meanings</source>
   <translation>一句多义</translation>
  </message>
  <message>
   <source>One student on each line, with an id and an e-mail address if you have them.</source>
   <translation>每行一名学生，如有学号和电子邮箱也请写上。</translation>
  </message>
  <message>
   <source>One syllable</source>
   <translation>单音节词</translation>
  </message>
  <message>
   <source>Only music or other people were heard. Move nearer the microphone, or wait for quiet.</source>
   <translation>只听到了音乐或别人的声音。请靠近麦克风，或等安静下来。</translation>
  </message>
  <message>
   <source>Open</source>
   <translation>打开</translation>
  </message>
  <message>
   <source>Open a file…</source>
   <translation>打开文件…</translation>
  </message>
  <message>
   <source>Open a sound file</source>
   <translation>打开声音文件</translation>
  </message>
  <message>
   <source>Open a sound file as a take</source>
   <translation>打开声音文件作为一次录音</translation>
  </message>
  <message>
   <source>Open a text file</source>
   <translation>打开文本文件</translation>
  </message>
  <message>
   <source>Open your mouth and breathe out softly. Keep your lips apart and your tongue down.</source>
   <translation>张开嘴，轻轻呼气。双唇分开，舌头放低。</translation>
  </message>
  <message>
   <source>Open your mouth halfway, with your tongue at the front. Keep it short and still, as in “bed”.</source>
   <translation>嘴半张开，舌头靠前。要读得短，口形不动，像“bed”中的元音。</translation>
  </message>
  <message>
   <source>Open your mouth only halfway, and relax your lips and tongue. Keep it short, as in “cup”.</source>
   <translation>嘴只张开一半，嘴唇和舌头放松。要读得短，像“cup”中的元音。</translation>
  </message>
  <message>
   <source>Open your mouth wide and spread your lips. Keep your tongue low at the front, as in “cat”.</source>
   <translation>张大嘴，嘴角向两边展开。舌头放低、靠前，像“cat”中的元音。</translation>
  </message>
  <message>
   <source>Open your teacher's file, or drop it on this window.</source>
   <translation>打开老师发来的文件，或把它拖到这个窗口里。</translation>
  </message>
  <message>
   <source>Or double-click an item to begin with it.</source>
   <translation>也可以双击某一题，从它开始。</translation>
  </message>
  <message>
   <source>Other sounds in the room hid your words. Move nearer the microphone, or wait for quiet.</source>
   <translation>房间里的其他声音盖住了你的话。请靠近麦克风，或等安静下来。</translation>
  </message>
  <message>
   <source>Out of</source>
   <translation>总数</translation>
  </message>
  <message>
   <source>Out of this class</source>
   <translation>移出本班</translation>
  </message>
  <message>
   <source>Overall</source>
   <translation>总分</translation>
  </message>
  <message>
   <source>Overall {0} of 100 · Sounds {1} · Fluency {2} · Melody {3}</source>
   <translation>总分 {0} / 100 · 发音 {1} · 流利度 {2} · 韵律 {3}</translation>
  </message>
  <message>
   <source>Overall {0} → {1} · Sounds {2} → {3}</source>
   <translation>总分 {0} → {1} · 发音 {2} → {3}</translation>
  </message>
  <message>
   <source>Overview</source>
   <translation>总览</translation>
  </message>
  <message>
   <source>PIN</source>
   <translation>密码</translation>
  </message>
  <message>
   <source>PIN (optional)</source>
   <translation>密码（可不填）</translation>
  </message>
  <message>
   <source>Pack and back</source>
   <translation>Pack 和 back</translation>
  </message>
  <message>
   <source>Pan and fan</source>
   <translation>Pan 和 fan</translation>
  </message>
  <message>
   <source>Passage</source>
   <translation>短文</translation>
  </message>
  <message>
   <source>Paste a talk, an interview answer or a reading passage, of up to 2,500 words.

If you like, mark a phrase's *strongest* word, or its tune: Really{{rise}}?</source>
   <translation>粘贴一篇演讲稿、一段面试回答或一篇短文，最多 2500 个单词。

你也可以标出短句中*最重*的词，或它的语调：Really{{rise}}?</translation>
  </message>
  <message>
   <source>Pending</source>
   <translation>待定</translation>
  </message>
  <message>
   <source>Pending your review, and not in the score: {0}.</source>
   <translation>等待你批改、暂不计入得分的：{0}。</translation>
  </message>
  <message>
   <source>Pin and pen</source>
   <translation>Pin 和 pen</translation>
  </message>
  <message>
   <source>Pitch</source>
   <translation>音高</translation>
  </message>
  <message>
   <source>Pitch (semitones)</source>
   <translation>音高（半音）</translation>
  </message>
  <message>
   <source>Pitch points</source>
   <translation>音高点</translation>
  </message>
  <message>
   <source>Play</source>
   <translation>播放</translation>
  </message>
  <message>
   <source>Play again</source>
   <translation>再来一轮</translation>
  </message>
  <message>
   <source>Plot of pitch</source>
   <translation>音高图</translation>
  </message>
  <message>
   <source>Plot of pitch and loudness</source>
   <translation>音高和响度图</translation>
  </message>
  <message>
   <source>Pool and pull</source>
   <translation>Pool 和 pull</translation>
  </message>
  <message>
   <source>Practice</source>
   <translation>练习</translation>
  </message>
  <message>
   <source>Practise</source>
   <translation>练习</translation>
  </message>
  <message>
   <source>Practise again</source>
   <translation>再练一次</translation>
  </message>
  <message>
   <source>Practise again: {0}</source>
   <translation>需要再练：{0}</translation>
  </message>
  <message>
   <source>Practise these words</source>
   <translation>练习这些单词</translation>
  </message>
  <message>
   <source>Practise this skill in every item</source>
   <translation>所有题目都练这项技能</translation>
  </message>
  <message>
   <source>Practise to fill this chart.</source>
   <translation>练习之后，这里会显示图表。</translation>
  </message>
  <message>
   <source>Press Record and read it all.</source>
   <translation>按“录音”，读出全部内容。</translation>
  </message>
  <message>
   <source>Press Record and say the whole sentence.</source>
   <translation>按“录音”，读出整个句子。</translation>
  </message>
  <message>
   <source>Press Record and say the word.</source>
   <translation>按“录音”，读出这个单词。</translation>
  </message>
  <message>
   <source>Press a number to choose that syllable.</source>
   <translation>按数字键选择对应的音节。</translation>
  </message>
  <message>
   <source>Press the back of your tongue up, keep its tip down, and hum through your nose.</source>
   <translation>舌后部向上抵住，舌尖放低，用鼻子哼出声音。</translation>
  </message>
  <message>
   <source>Press the back of your tongue up, then let go with a puff of air. Do not use your voice.</source>
   <translation>舌后部向上抵住，再放开并送出一口气。声带不振动。</translation>
  </message>
  <message>
   <source>Press the back of your tongue up, then let go with your voice on.</source>
   <translation>舌后部向上抵住，再放开。声带要振动。</translation>
  </message>
  <message>
   <source>Press the button and say “Hello, how are you?”</source>
   <translation>按下按钮，说“Hello, how are you?”</translation>
  </message>
  <message>
   <source>Press the tip of your tongue behind your top teeth, keep your lips open, and hum through your nose.</source>
   <translation>舌尖抵在上齿后面，双唇张开，用鼻子哼出声音。</translation>
  </message>
  <message>
   <source>Press the tip of your tongue behind your top teeth, then let go with a puff of air. Do not use your voice.</source>
   <translation>舌尖抵在上齿后面，再放开并送出一口气。声带不振动。</translation>
  </message>
  <message>
   <source>Press the tip of your tongue behind your top teeth, then let go with your voice on.</source>
   <translation>舌尖抵在上齿后面，再放开。声带要振动。</translation>
  </message>
  <message>
   <source>Previous</source>
   <translation>上一题</translation>
  </message>
  <message>
   <source>Previous phrase</source>
   <translation>上一句</translation>
  </message>
  <message>
   <source>Price and prize</source>
   <translation>Price 和 prize</translation>
  </message>
  <message>
   <source>Program's verdict</source>
   <translation>程序的判定</translation>
  </message>
  <message>
   <source>Program: {0}    You: {1}</source>
   <translation>程序：{0}    你：{1}</translation>
  </message>
  <message>
   <source>Progress</source>
   <translation>进度</translation>
  </message>
  <message>
   <source>Pull your tongue back a little, push your lips forward and blow. Do not stop the air.</source>
   <translation>舌头稍向后缩，嘴唇前突，然后吹气。气流不要断。</translation>
  </message>
  <message>
   <source>Pull your tongue back a little, push your lips forward, and blow with your voice on.</source>
   <translation>舌头稍向后缩，嘴唇前突，吹气并振动声带。</translation>
  </message>
  <message>
   <source>Pull your tongue back and lift its tip, but do not let it touch. Round your lips a little.</source>
   <translation>舌头后缩，舌尖翘起，但不要碰到任何地方。嘴唇稍稍收圆。</translation>
  </message>
  <message>
   <source>Push your lips forward into a small circle. Make it long, as in “food”.</source>
   <translation>嘴唇向前突出，收成小圆。要读得长，像“food”中的元音。</translation>
  </message>
  <message>
   <source>Put it aside</source>
   <translation>移到一旁</translation>
  </message>
  <message>
   <source>Put no vowel before them: start “school” straight on the /s/.</source>
   <translation>前面也不加元音：“school”直接从 /s/ 开始。</translation>
  </message>
  <message>
   <source>Put square brackets around one word: She works at the [hospital].</source>
   <translation>请用方括号括住一个单词：She works at the [hospital].</translation>
  </message>
  <message>
   <source>Put stars around one word only in each phrase: the main accent.</source>
   <translation>每个短句中只给一个单词加星号：句子重音所在的词。</translation>
  </message>
  <message>
   <source>Put the tip of your tongue between your teeth and blow gently. Do not use your voice.</source>
   <translation>舌尖放在上下齿之间，轻轻吹气。声带不振动。</translation>
  </message>
  <message>
   <source>Put the tip of your tongue between your teeth, and let air flow with your voice on.</source>
   <translation>舌尖放在上下齿之间，让气流通过。声带要振动。</translation>
  </message>
  <message>
   <source>Question or hint, if any</source>
   <translation>问题或提示（可不填）</translation>
  </message>
  <message>
   <source>Questions</source>
   <translation>问句</translation>
  </message>
  <message>
   <source>Read a whole talk in one take, and see what to fix first. Or shadow a speaker.</source>
   <translation>一次读完整篇讲稿，看看先改什么。也可以跟读原声。</translation>
  </message>
  <message>
   <source>Reading… {0}</source>
   <translation>正在读取… {0}</translation>
  </message>
  <message>
   <source>Record</source>
   <translation>录音</translation>
  </message>
  <message>
   <source>Record your model</source>
   <translation>录制你的示范</translation>
  </message>
  <message>
   <source>Record, and stop</source>
   <translation>开始和停止录音</translation>
  </message>
  <message>
   <source>Recordings</source>
   <translation>录音</translation>
  </message>
  <message>
   <source>Recordings with TextGrids, for Praat…</source>
   <translation>录音和 TextGrid（供 Praat 使用）…</translation>
  </message>
  <message>
   <source>Recovering a take that was cut off…</source>
   <translation>正在找回中断的录音…</translation>
  </message>
  <message>
   <source>Rehearse</source>
   <translation>演练</translation>
  </message>
  <message>
   <source>Rehearse it as one talk</source>
   <translation>作为整篇演讲来演练</translation>
  </message>
  <message>
   <source>Relax your lips, and drop your tongue a little from “ee”. Keep it short, as in “sit”.</source>
   <translation>嘴唇放松，舌头比发“ee”时低一点。要读得短，像“sit”中的元音。</translation>
  </message>
  <message>
   <source>Relax your whole mouth, and make a very short, weak “uh”, as at the start of “about”.</source>
   <translation>整个口腔放松，发一个很短、很轻的“呃”，像“about”开头的音。</translation>
  </message>
  <message>
   <source>Remove</source>
   <translation>移除</translation>
  </message>
  <message>
   <source>Remove item</source>
   <translation>删除这一题</translation>
  </message>
  <message>
   <source>Remove the PIN</source>
   <translation>取消密码</translation>
  </message>
  <message>
   <source>Rename this class</source>
   <translation>重命名这个班级</translation>
  </message>
  <message>
   <source>Rename this class…</source>
   <translation>重命名这个班级…</translation>
  </message>
  <message>
   <source>Rest your top teeth on your lower lip and blow with your voice on. Your lip should buzz.</source>
   <translation>上齿轻放在下唇上，吹气并振动声带。下唇应该有点发麻。</translation>
  </message>
  <message>
   <source>Rest your top teeth on your lower lip and blow. Do not use your voice.</source>
   <translation>上齿轻放在下唇上，然后吹气。声带不振动。</translation>
  </message>
  <message>
   <source>Restore a backup</source>
   <translation>从备份恢复</translation>
  </message>
  <message>
   <source>Restore a backup…</source>
   <translation>从备份恢复…</translation>
  </message>
  <message>
   <source>Restored. Students in the backup: {0}.</source>
   <translation>已恢复。备份中的学生：{0}。</translation>
  </message>
  <message>
   <source>Restoring…</source>
   <translation>正在恢复…</translation>
  </message>
  <message>
   <source>Result</source>
   <translation>结果</translation>
  </message>
  <message>
   <source>Results</source>
   <translation>结果</translation>
  </message>
  <message>
   <source>Review</source>
   <translation>批改</translation>
  </message>
  <message>
   <source>Review ({0})</source>
   <translation>批改（{0}）</translation>
  </message>
  <message>
   <source>Rhythm</source>
   <translation>节奏</translation>
  </message>
  <message>
   <source>Right</source>
   <translation>正确</translation>
  </message>
  <message>
   <source>Right after a miss</source>
   <translation>错后改对</translation>
  </message>
  <message>
   <source>Right, day by day</source>
   <translation>每天的正确率</translation>
  </message>
  <message>
   <source>Right, lately</source>
   <translation>近期正确率</translation>
  </message>
  <message>
   <source>Round your lips a little and pull your tongue back. Hold them still, as in “law”.</source>
   <translation>嘴唇稍稍收圆，舌头后缩。保持不动，像“law”中的元音。</translation>
  </message>
  <message>
   <source>Round your lips only a little, and relax your tongue. Keep it short, as in “book”.</source>
   <translation>嘴唇只稍稍收圆，舌头放松。要读得短，像“book”中的元音。</translation>
  </message>
  <message>
   <source>Said right</source>
   <translation>读对的</translation>
  </message>
  <message>
   <source>Said wrong</source>
   <translation>读错的</translation>
  </message>
  <message>
   <source>Save</source>
   <translation>保存</translation>
  </message>
  <message>
   <source>Save and make the file…</source>
   <translation>保存并生成文件…</translation>
  </message>
  <message>
   <source>Save the file…</source>
   <translation>保存文件…</translation>
  </message>
  <message>
   <source>Saved {0}</source>
   <translation>已保存 {0}</translation>
  </message>
  <message>
   <source>Saved {0} in {1}</source>
   <translation>已将 {0} 保存到 {1}</translation>
  </message>
  <message>
   <source>Saved {0}. Now send this file to your students.</source>
   <translation>已保存 {0}。请把这个文件发给学生。</translation>
  </message>
  <message>
   <source>Saved {0}. Now send this file to your teacher.</source>
   <translation>已保存 {0}。请把这个文件发给老师。</translation>
  </message>
  <message>
   <source>Saved {0}. Recordings that were missing or damaged, and are not in it: {1}.</source>
   <translation>已保存 {0}。因丢失或损坏而未包含的录音：{1}。</translation>
  </message>
  <message>
   <source>Saved. Learners on this computer will find it under Homework.</source>
   <translation>已保存。这台电脑上的学习者可以在“作业”中找到它。</translation>
  </message>
  <message>
   <source>Saving…</source>
   <translation>正在保存…</translation>
  </message>
  <message>
   <source>Say a few sentences, and the sounds that are hard for you will be listed here.</source>
   <translation>读几个句子，你觉得难的音就会列在这里。</translation>
  </message>
  <message>
   <source>Say each group of words in one go. Pause between groups, as at a comma.</source>
   <translation>每组词一口气读完。组与组之间停一下，就像遇到逗号。</translation>
  </message>
  <message>
   <source>Say engiNEER and JapaNESE. But COFfee and comMITtee break the rule.</source>
   <translation>读作 engiNEER、JapaNESE。但 COFfee 和 comMITtee 是例外。</translation>
  </message>
  <message>
   <source>Say every consonant at the end of the word, quickly and lightly.</source>
   <translation>词尾的每个辅音都要读出来，又快又轻。</translation>
  </message>
  <message>
   <source>Say every word of the sentence.</source>
   <translation>请读出句子里的每一个词。</translation>
  </message>
  <message>
   <source>Say fanTAStic and enerGETic. A few words break the rule, such as POLitics.</source>
   <translation>读作 fanTAStic、enerGETic。少数词是例外，如 POLitics。</translation>
  </message>
  <message>
   <source>Say it</source>
   <translation>语音评语</translation>
  </message>
  <message>
   <source>Say it lightly: “{0}”</source>
   <translation>轻轻地读：“{0}”</translation>
  </message>
  <message>
   <source>Say it like this</source>
   <translation>应该这样读</translation>
  </message>
  <message>
   <source>Say it once more.</source>
   <translation>再读一遍。</translation>
  </message>
  <message>
   <source>Say lightly: {0}</source>
   <translation>要轻读：{0}</translation>
  </message>
  <message>
   <source>Say the consonants together, with no vowel between them: “sport”, not “support”.</source>
   <translation>辅音要连在一起读，中间不加元音：是“sport”，不是“support”。</translation>
  </message>
  <message>
   <source>Say the first syllable quickly, then make the second one long.</source>
   <translation>第一个音节快快带过，第二个音节拉长。</translation>
  </message>
  <message>
   <source>Say the second part clearly, but lower: BEDroom, FOOTball.</source>
   <translation>第二部分要清楚，但音调低一些：BEDroom、FOOTball。</translation>
  </message>
  <message>
   <source>Say the word to its very end.</source>
   <translation>把单词完整地读到最后。</translation>
  </message>
  <message>
   <source>Say the words that were in the question low and fast.</source>
   <translation>问题里出现过的词要读得低而快。</translation>
  </message>
  <message>
   <source>Say which meaning you want.</source>
   <translation>指明你要的词性。</translation>
  </message>
  <message>
   <source>Say who you are first. Then {0} will open.</source>
   <translation>请先选择你是谁，然后就会打开 {0}。</translation>
  </message>
  <message>
   <source>Say your name. Then read each line aloud, with a short pause after it.</source>
   <translation>先说你的名字。然后大声读出每一行，每行之后稍停一下。</translation>
  </message>
  <message>
   <source>Say {0}: give the strong part its full, clear vowel.</source>
   <translation>请读 {0}：把重读音节的元音读得饱满、清楚。</translation>
  </message>
  <message>
   <source>Say {0}: make syllable {1} a quick, weak “uh”.</source>
   <translation>请读 {0}：第 {1} 个音节要快，弱读成轻轻的“呃”。</translation>
  </message>
  <message>
   <source>Say {0}: make the strong part longer.</source>
   <translation>请读 {0}：把重读音节读得更长。</translation>
  </message>
  <message>
   <source>Say {0}: make the strong part louder.</source>
   <translation>请读 {0}：把重读音节读得更响。</translation>
  </message>
  <message>
   <source>Say {0}: make the strong part stand out.</source>
   <translation>请读 {0}：让重读音节更突出。</translation>
  </message>
  <message>
   <source>Say {0}: make your voice higher on the strong part.</source>
   <translation>请读 {0}：把重读音节读得更高。</translation>
  </message>
  <message>
   <source>Say “Hello, how are you?”</source>
   <translation>请说“Hello, how are you?”</translation>
  </message>
  <message>
   <source>Say “{0}” more lightly.</source>
   <translation>“{0}”要读得更轻。</translation>
  </message>
  <message>
   <source>Say “{0}” quickly, with a weak “uh” sound.</source>
   <translation>“{0}”要读得快，元音弱读成轻轻的“呃”。</translation>
  </message>
  <message>
   <source>Score</source>
   <translation>得分</translation>
  </message>
  <message>
   <source>Score (%)</source>
   <translation>得分（%）</translation>
  </message>
  <message>
   <source>Score: {0}%.</source>
   <translation>得分：{0}%。</translation>
  </message>
  <message>
   <source>Scores</source>
   <translation>得分</translation>
  </message>
  <message>
   <source>Scores with pending items were left empty. Review those, and export again: {0}.</source>
   <translation>含待定题目的得分已留空。请批改后重新导出：{0}。</translation>
  </message>
  <message>
   <source>Script</source>
   <translation>文稿</translation>
  </message>
  <message>
   <source>Script only</source>
   <translation>只看文稿</translation>
  </message>
  <message>
   <source>See and she</source>
   <translation>See 和 she</translation>
  </message>
  <message>
   <source>See it as a student will</source>
   <translation>预览学生看到的样子</translation>
  </message>
  <message>
   <source>Sentence</source>
   <translation>句子</translation>
  </message>
  <message>
   <source>Sentence focus</source>
   <translation>句子重音</translation>
  </message>
  <message>
   <source>Sentence focus needs a sentence. Put the word in one first.</source>
   <translation>句子重音需要一个句子。请先把这个词放进句子里。</translation>
  </message>
  <message>
   <source>Session</source>
   <translation>练习记录</translation>
  </message>
  <message>
   <source>Sessions</source>
   <translation>练习记录</translation>
  </message>
  <message>
   <source>Set PIN</source>
   <translation>设置密码</translation>
  </message>
  <message>
   <source>Set these sounds</source>
   <translation>布置这些音</translation>
  </message>
  <message>
   <source>Set these words</source>
   <translation>布置这些单词</translation>
  </message>
  <message>
   <source>Settings</source>
   <translation>设置</translation>
  </message>
  <message>
   <source>Several classes have “{0}”: {1}. Choose one with --class.</source>
   <translation>多个班级都有“{0}”：{1}。请用 --class 选择一个。</translation>
  </message>
  <message>
   <source>Shadow</source>
   <translation>跟读</translation>
  </message>
  <message>
   <source>Share and chair</source>
   <translation>Share 和 chair</translation>
  </message>
  <message>
   <source>Share right without a miss</source>
   <translation>一次读对的比例</translation>
  </message>
  <message>
   <source>Sheep and ship</source>
   <translation>Sheep 和 ship</translation>
  </message>
  <message>
   <source>Short little words</source>
   <translation>短短的小词</translation>
  </message>
  <message>
   <source>Show me</source>
   <translation>看提示</translation>
  </message>
  <message>
   <source>Show older homework</source>
   <translation>显示更早的作业</translation>
  </message>
  <message>
   <source>Show or hide the details</source>
   <translation>显示或隐藏详情</translation>
  </message>
  <message>
   <source>Show the class</source>
   <translation>课堂展示</translation>
  </message>
  <message>
   <source>Show the stress, in a review</source>
   <translation>复习时显示重音</translation>
  </message>
  <message>
   <source>Skill</source>
   <translation>技能</translation>
  </message>
  <message>
   <source>Skills</source>
   <translation>技能</translation>
  </message>
  <message>
   <source>Skills over time</source>
   <translation>各项技能的变化</translation>
  </message>
  <message>
   <source>Skip</source>
   <translation>跳过</translation>
  </message>
  <message>
   <source>Skipped</source>
   <translation>已跳过</translation>
  </message>
  <message>
   <source>Slow</source>
   <translation>慢速</translation>
  </message>
  <message>
   <source>Smaller things marked in the script: {0}</source>
   <translation>文稿中标出的小问题：{0}</translation>
  </message>
  <message>
   <source>Smile, and lift your tongue high at the front. Make it long, as in “see”.</source>
   <translation>嘴角展开像微笑，舌前部抬高。要读得长，像“see”中的元音。</translation>
  </message>
  <message>
   <source>Some everyday words start with a light syllable: aGAIN, toDAY, hoTEL.</source>
   <translation>有些常用词以轻读音节开头：aGAIN、toDAY、hoTEL。</translation>
  </message>
  <message>
   <source>Some words change their stress with their job in the sentence.</source>
   <translation>有些词的重音随词性而变。</translation>
  </message>
  <message>
   <source>Some words have a smaller beat after the main stress: BASketball, SUpermarket.</source>
   <translation>有些词在主重音之后还有一个次重音：BASketball、SUpermarket。</translation>
  </message>
  <message>
   <source>Some words have a smaller beat before the main stress: underSTAND, unHAPpy.</source>
   <translation>有些词在主重音之前还有一个次重音：underSTAND、unHAPpy。</translation>
  </message>
  <message>
   <source>Something went wrong. Please try again. The details are in log.txt in your data folder.</source>
   <translation>出了点问题，请再试一次。详情见数据文件夹中的 log.txt。</translation>
  </message>
  <message>
   <source>Sound</source>
   <translation>声音</translation>
  </message>
  <message>
   <source>Sound files</source>
   <translation>声音文件</translation>
  </message>
  <message>
   <source>Sounds</source>
   <translation>发音</translation>
  </message>
  <message>
   <source>Sounds to work on: {0}</source>
   <translation>需要多练的音：{0}</translation>
  </message>
  <message>
   <source>Sounds: ship or sheep?</source>
   <translation>辨音：ship 还是 sheep？</translation>
  </message>
  <message>
   <source>Speak now</source>
   <translation>请说话</translation>
  </message>
  <message>
   <source>Speak now · {0} of {1}</source>
   <translation>请说话 · {0} / {1}</translation>
  </message>
  <message>
   <source>Speaker</source>
   <translation>原声</translation>
  </message>
  <message>
   <source>Speakers</source>
   <translation>扬声器</translation>
  </message>
  <message>
   <source>Stars mark the strongest word.</source>
   <translation>星号标出最重的词。</translation>
  </message>
  <message>
   <source>Start</source>
   <translation>开始</translation>
  </message>
  <message>
   <source>Start from “ee” and slide into the next sound. Do not let your tongue touch the top of your mouth.</source>
   <translation>从“ee”开始，滑向下一个音。舌头不要碰到上腭。</translation>
  </message>
  <message>
   <source>Start high and let the rest fall away: HOSpital, ANimal.</source>
   <translation>开头要高，后面逐渐降低：HOSpital、ANimal。</translation>
  </message>
  <message>
   <source>Start high on the strongest word, and go down to the end of “{0}”.</source>
   <translation>在最重的词上从高处开始，一直降到“{0}”的末尾。</translation>
  </message>
  <message>
   <source>Start high on the strongest word, go down, and come up again at the end of “{0}”.</source>
   <translation>在最重的词上从高处开始，降下去，再在“{0}”的末尾升起来。</translation>
  </message>
  <message>
   <source>Start low on the strongest word, and climb to the end of “{0}”.</source>
   <translation>在最重的词上从低处开始，一直升到“{0}”的末尾。</translation>
  </message>
  <message>
   <source>Start with New: paste a word list, and send the file to your students.</source>
   <translation>从“新建”开始：粘贴一份词表，再把文件发给学生。</translation>
  </message>
  <message>
   <source>Start with round lips, then spread them and slide toward “ee”, as in “boy”.</source>
   <translation>先收圆嘴唇，再展开并滑向“ee”，像“boy”中的元音。</translation>
  </message>
  <message>
   <source>Start with your mouth half open, then close your lips into a small circle, as in “go”.</source>
   <translation>先半张开嘴，再把嘴唇收成小圆，像“go”中的元音。</translation>
  </message>
  <message>
   <source>Start with your mouth half open, then slide toward “ee”, as in “day”.</source>
   <translation>先半张开嘴，再滑向“ee”，像“day”中的元音。</translation>
  </message>
  <message>
   <source>Start with your mouth wide open, then close your lips into a circle, as in “now”.</source>
   <translation>先张大嘴，再把嘴唇收圆，像“now”中的元音。</translation>
  </message>
  <message>
   <source>Start with your mouth wide open, then slide toward “ee”, as in “my”.</source>
   <translation>先张大嘴，再滑向“ee”，像“my”中的元音。</translation>
  </message>
  <message>
   <source>Stays level</source>
   <translation>保持平调</translation>
  </message>
  <message>
   <source>Step up to the middle syllable, then step down: baNAna, comPUter.</source>
   <translation>中间的音节升上去，然后降下来：baNAna、comPUter。</translation>
  </message>
  <message>
   <source>Still listening…</source>
   <translation>还在听…</translation>
  </message>
  <message>
   <source>Still to be heard by your teacher, and not in the score: {0}.</source>
   <translation>还要等老师听、暂不计入得分的：{0}。</translation>
  </message>
  <message>
   <source>Stop</source>
   <translation>停止</translation>
  </message>
  <message>
   <source>Stop the air with your tongue, as for “d”, then let go with your lips forward and your voice on.</source>
   <translation>像发“d”那样用舌头堵住气流，再放开。嘴唇前突，声带振动。</translation>
  </message>
  <message>
   <source>Stop the air with your tongue, as for “t”, then let go into “sh”. Do not use your voice.</source>
   <translation>像发“t”那样用舌头堵住气流，再放开变成“sh”。声带不振动。</translation>
  </message>
  <message>
   <source>Stress Tutor could not use {0} ({1}). Check that it is a folder on a disk with free space.</source>
   <translation>Stress Tutor 无法使用 {0}（{1}）。请确认它是一个文件夹，且所在磁盘还有空间。</translation>
  </message>
  <message>
   <source>Stress Tutor is already running with the data in {0}. Close it first.</source>
   <translation>Stress Tutor 已在运行，正在使用 {0} 中的数据。请先关闭它。</translation>
  </message>
  <message>
   <source>Stress Tutor may not write in {0}. Make it writable, or use another folder.</source>
   <translation>Stress Tutor 无权写入 {0}。请允许写入，或改用其他文件夹。</translation>
  </message>
  <message>
   <source>Stress in “{0}”</source>
   <translation>“{0}”的重音</translation>
  </message>
  <message>
   <source>Stress the bold parts. You may pause at a |. If you stumble, say it again.</source>
   <translation>重读粗体部分。可以在 | 处停顿。读错了就再读一遍。</translation>
  </message>
  <message>
   <source>Stress the first syllable of the noun or adjective, and the second of the verb.</source>
   <translation>名词或形容词重读第一个音节，动词重读第二个。</translation>
  </message>
  <message>
   <source>Stress the root that follows: reDUCE, conFIRM, preVENT.</source>
   <translation>重读后面的词根：reDUCE、conFIRM、preVENT。</translation>
  </message>
  <message>
   <source>Stress the syllable just before -ic, -ics or -ical.</source>
   <translation>重读 -ic、-ics 或 -ical 前面的那个音节。</translation>
  </message>
  <message>
   <source>Stress the syllable just before -ity or -ety.</source>
   <translation>重读 -ity 或 -ety 前面的那个音节。</translation>
  </message>
  <message>
   <source>Stress the syllable just before -tion, -sion or -cian. TELevision is an exception.</source>
   <translation>重读 -tion、-sion 或 -cian 前面的那个音节。TELevision 是例外。</translation>
  </message>
  <message>
   <source>Strong and clear</source>
   <translation>又重又清楚</translation>
  </message>
  <message>
   <source>Strong word</source>
   <translation>重读的词</translation>
  </message>
  <message>
   <source>Strongest word</source>
   <translation>最重的词</translation>
  </message>
  <message>
   <source>Student</source>
   <translation>学生</translation>
  </message>
  <message>
   <source>Student id</source>
   <translation>学号</translation>
  </message>
  <message>
   <source>Student: {0}</source>
   <translation>学生：{0}</translation>
  </message>
  <message>
   <source>Students</source>
   <translation>学生</translation>
  </message>
  <message>
   <source>Students and words</source>
   <translation>学生与单词</translation>
  </message>
  <message>
   <source>Students on the list: {0}. New to this class: {1}.</source>
   <translation>名单上的学生：{0}。本班新增：{1}。</translation>
  </message>
  <message>
   <source>Summary</source>
   <translation>小结</translation>
  </message>
  <message>
   <source>Syllable</source>
   <translation>音节</translation>
  </message>
  <message>
   <source>Syllable centre</source>
   <translation>音节核心</translation>
  </message>
  <message>
   <source>Syllable {0} may have been the strongest, but that was not clear.</source>
   <translation>最重的可能是第 {0} 个音节，但不明显。</translation>
  </message>
  <message>
   <source>Syllable {1} of {0} was missing. Say it lightly.</source>
   <translation>漏掉了 {0} 的第 {1} 个音节。请轻轻读出来。</translation>
  </message>
  <message>
   <source>Take</source>
   <translation>录音</translation>
  </message>
  <message>
   <source>Take this class out of the archive</source>
   <translation>取消这个班级的归档</translation>
  </message>
  <message>
   <source>Take to compare with</source>
   <translation>用来对比的录音</translation>
  </message>
  <message>
   <source>Take {0} · {1}</source>
   <translation>第 {0} 次 · {1}</translation>
  </message>
  <message>
   <source>Teach again</source>
   <translation>需要再教</translation>
  </message>
  <message>
   <source>Teacher</source>
   <translation>教师</translation>
  </message>
  <message>
   <source>Teacher heard</source>
   <translation>老师听到的</translation>
  </message>
  <message>
   <source>Teacher's PIN</source>
   <translation>教师密码</translation>
  </message>
  <message>
   <source>Teacher's comment</source>
   <translation>老师的评语</translation>
  </message>
  <message>
   <source>Teacher's verdict</source>
   <translation>老师的判定</translation>
  </message>
  <message>
   <source>Teaches</source>
   <translation>练习内容</translation>
  </message>
  <message>
   <source>Test the microphone</source>
   <translation>测试麦克风</translation>
  </message>
  <message>
   <source>Text to rehearse</source>
   <translation>要演练的文稿</translation>
  </message>
  <message>
   <source>Texts</source>
   <translation>文稿</translation>
  </message>
  <message>
   <source>That attempt has been deleted.</source>
   <translation>那条录音已被删除。</translation>
  </message>
  <message>
   <source>That is not the PIN.</source>
   <translation>密码不对。</translation>
  </message>
  <message>
   <source>That learner has been deleted.</source>
   <translation>那位学习者已被删除。</translation>
  </message>
  <message>
   <source>That name is taken. Choose it in the list, or add your family name.</source>
   <translation>这个名字已有人使用。请在列表中选择，或加上你的姓。</translation>
  </message>
  <message>
   <source>That sounded like other words. Read the sentence and say it again.</source>
   <translation>听起来像是别的话。请看着句子再读一遍。</translation>
  </message>
  <message>
   <source>That take could not be judged.</source>
   <translation>这次录音无法判定。</translation>
  </message>
  <message>
   <source>That was flat: no syllable stood out.</source>
   <translation>读得太平了：没有哪个音节突出。</translation>
  </message>
  <message>
   <source>That was the last one. Go back and choose Export to make the feedback files.</source>
   <translation>这是最后一条。请返回并选择“导出”来生成反馈文件。</translation>
  </message>
  <message>
   <source>That was the last phrase. Now read it all in one take.</source>
   <translation>这是最后一句。现在把全文一次读完。</translation>
  </message>
  <message>
   <source>That was too loud. Move a little away from the microphone.</source>
   <translation>声音太大了。请离麦克风远一点。</translation>
  </message>
  <message>
   <source>That was too quiet. Move closer, or choose another microphone.</source>
   <translation>声音太小了。请靠近一些，或换一个麦克风。</translation>
  </message>
  <message>
   <source>The /{0}/ in “{1}” was missing.</source>
   <translation>漏掉了“{1}”中的 /{0}/。</translation>
  </message>
  <message>
   <source>The /{0}/ in “{1}” was not clear.</source>
   <translation>“{1}”中的 /{0}/ 不清楚。</translation>
  </message>
  <message>
   <source>The /{0}/ in “{1}” was not right.</source>
   <translation>“{1}”中的 /{0}/ 读得不对。</translation>
  </message>
  <message>
   <source>The PIN's file is damaged. The teacher's guide says how to reset it.</source>
   <translation>密码文件已损坏。重置方法见教师指南。</translation>
  </message>
  <message>
   <source>The accented word says: this one, and not another.</source>
   <translation>重读的词表示：是这个，不是别的。</translation>
  </message>
  <message>
   <source>The analysis stopped unexpectedly. Please try again.</source>
   <translation>分析意外中断，请再试一次。</translation>
  </message>
  <message>
   <source>The backup of {0} is restored.</source>
   <translation>已恢复 {0} 的备份。</translation>
  </message>
  <message>
   <source>The column that starts with “{0}” was not used: another holds the English.</source>
   <translation>以“{0}”开头的那一列没有被使用：英文在另一列。</translation>
  </message>
  <message>
   <source>The computer's choice</source>
   <translation>跟随系统</translation>
  </message>
  <message>
   <source>The damaged data is erased.</source>
   <translation>损坏的数据已清除。</translation>
  </message>
  <message>
   <source>The data in {0} was saved by a newer Stress Tutor. Install the newest version.</source>
   <translation>{0} 中的数据由更新版本的 Stress Tutor 保存。请安装最新版本。</translation>
  </message>
  <message>
   <source>The database in {0} is damaged. Nothing has been deleted. Move tutor.sqlite3 out of that folder, start again and restore a backup.</source>
   <translation>{0} 中的数据库已损坏，没有删除任何内容。请把 tutor.sqlite3 移出该文件夹，重新启动后从备份恢复。</translation>
  </message>
  <message>
   <source>The dictionary stresses “{0}” as {1}, not {2}.</source>
   <translation>词典中“{0}”的重音是 {1}，不是 {2}。</translation>
  </message>
  <message>
   <source>The disk that holds {0} is full. Free some space and try again.</source>
   <translation>{0} 所在的磁盘已满。请腾出空间后再试。</translation>
  </message>
  <message>
   <source>The download of the model voice broke off. Try again: it goes on from where it stopped.</source>
   <translation>示范语音的下载中断了。请再试一次，会从中断的地方继续。</translation>
  </message>
  <message>
   <source>The ending -ed</source>
   <translation>词尾 -ed</translation>
  </message>
  <message>
   <source>The ending -s</source>
   <translation>词尾 -s</translation>
  </message>
  <message>
   <source>The ending itself is always weak: atTENtion, deCIsion, muSIcian.</source>
   <translation>词尾本身总是弱读：atTENtion、deCIsion、muSIcian。</translation>
  </message>
  <message>
   <source>The ending keeps a clear vowel, but stays low: CELebrate, aPOLogize.</source>
   <translation>词尾的元音要清楚，但音调要低：CELebrate、aPOLogize。</translation>
  </message>
  <message>
   <source>The endings -ee, -eer, -ese, -ique and -ette usually take the stress themselves.</source>
   <translation>后缀 -ee、-eer、-ese、-ique 和 -ette 通常自己带重音。</translation>
  </message>
  <message>
   <source>The endings -ment, -ness, -ful, -less, -ly and -able nearly always leave the stress where it was.</source>
   <translation>后缀 -ment、-ness、-ful、-less、-ly 和 -able 几乎从不改变重音的位置。</translation>
  </message>
  <message>
   <source>The file will hold your name, and recordings of your voice with their results: {0} (about {1}). It holds none of your other practice.</source>
   <translation>文件将包含你的名字，以及你的录音和结果：{0}（约 {1}）。不包含你的其他练习。</translation>
  </message>
  <message>
   <source>The folder {0} does not exist. Create it, or choose another.</source>
   <translation>文件夹 {0} 不存在。请先创建，或换一个。</translation>
  </message>
  <message>
   <source>The folder {0} holds nothing to import.</source>
   <translation>文件夹 {0} 中没有可导入的内容。</translation>
  </message>
  <message>
   <source>The folder {0} was not opened. Import it by itself.</source>
   <translation>没有打开文件夹 {0}。请单独导入它。</translation>
  </message>
  <message>
   <source>The id on line {0} has lost digits. Format that column as text.</source>
   <translation>第 {0} 行的学号丢失了数字。请把该列设为文本格式。</translation>
  </message>
  <message>
   <source>The learner must make one word the strongest.</source>
   <translation>学生需要把一个词读得最重。</translation>
  </message>
  <message>
   <source>The learner's voice must move this way at the end.</source>
   <translation>学生的语调在句末必须这样变化。</translation>
  </message>
  <message>
   <source>The list is of several classes: {0}. Give this class one of those names, or split the list.</source>
   <translation>名单中有多个班级：{0}。请把本班改成其中一个名字，或把名单拆开。</translation>
  </message>
  <message>
   <source>The little words must be weak, and pauses must not break the sense.</source>
   <translation>小词必须弱读，停顿不能把意思切断。</translation>
  </message>
  <message>
   <source>The main accent was not clear. Try again, and make {0} stand out.</source>
   <translation>句子重音不明显。再试一次，让 {0} 更突出。</translation>
  </message>
  <message>
   <source>The main accent was on {0}.</source>
   <translation>句子重音落在了 {0} 上。</translation>
  </message>
  <message>
   <source>The mark out of 100 that an expert might give your sentences. It is an estimate.</source>
   <translation>专家可能给你的句子打的分数，满分 100。这只是估计。</translation>
  </message>
  <message>
   <source>The marks of {0} stay in this gradebook. Only later work is set in the new class.</source>
   <translation>{0} 的成绩仍留在这本成绩册中。新班级只给该生布置以后的作业。</translation>
  </message>
  <message>
   <source>The microphone gives no sound. Check that it is not muted, and allow Stress Tutor to use it in your computer's privacy settings, under Microphone.</source>
   <translation>麦克风没有任何声音。请确认它没有被静音，并在电脑隐私设置的“麦克风”中允许 Stress Tutor 使用。</translation>
  </message>
  <message>
   <source>The microphone gives no sound. Check that it is not muted.</source>
   <translation>麦克风没有任何声音。请确认它没有被静音。</translation>
  </message>
  <message>
   <source>The microphone is busy. Close other programs that use it, or choose another in Settings.</source>
   <translation>麦克风正被占用。请关闭其他使用它的程序，或在“设置”中换一个。</translation>
  </message>
  <message>
   <source>The microphone stopped. Check that it is plugged in, then try again.</source>
   <translation>麦克风停止了工作。请检查是否插好，然后再试。</translation>
  </message>
  <message>
   <source>The microphone would not open ({0}). Plug it in again, or choose another in Settings.</source>
   <translation>无法打开麦克风（{0}）。请重新插上，或在“设置”中换一个。</translation>
  </message>
  <message>
   <source>The model voice could not be downloaded ({0}). Check the internet connection and the free space on the disk, then try again.</source>
   <translation>无法下载示范语音（{0}）。请检查网络连接和磁盘空间，然后再试。</translation>
  </message>
  <message>
   <source>The model voice is not installed. Download it to hear sentences.</source>
   <translation>还没有安装示范语音。下载后即可听句子。</translation>
  </message>
  <message>
   <source>The model voice was damaged on its way here. Download it again.</source>
   <translation>示范语音在传输中损坏了。请重新下载。</translation>
  </message>
  <message>
   <source>The mouth from the side</source>
   <translation>口腔侧面图</translation>
  </message>
  <message>
   <source>The mouth from the side, saying /{0}/</source>
   <translation>发 /{0}/ 时的口腔侧面图</translation>
  </message>
  <message>
   <source>The noun is stressed first (a REcord), the verb second (to reCORD).</source>
   <translation>名词重读第一个音节（a REcord），动词重读第二个（to reCORD）。</translation>
  </message>
  <message>
   <source>The noun made from the same words is stressed first: a WORKout.</source>
   <translation>由同样的词构成的名词，重音在前：a WORKout。</translation>
  </message>
  <message>
   <source>The recording is longer than {0} minutes. Cut it shorter.</source>
   <translation>录音超过了 {0} 分钟。请剪短一些。</translation>
  </message>
  <message>
   <source>The recording is missing or damaged, so this try could not be checked.</source>
   <translation>录音丢失或已损坏，这一次无法分析。</translation>
  </message>
  <message>
   <source>The recording is too loud and distorted. Move back from the microphone.</source>
   <translation>录音太响，已经失真。请离麦克风远一些。</translation>
  </message>
  <message>
   <source>The recording {0} is missing or damaged. Restore a backup to get it back.</source>
   <translation>录音 {0} 丢失或已损坏。可以从备份恢复。</translation>
  </message>
  <message>
   <source>The result of this try was damaged. Its recording is still here.</source>
   <translation>这一次的结果已损坏，录音还在。</translation>
  </message>
  <message>
   <source>The room was too noisy to hear the stress in “{0}”. Move nearer the microphone and try again.</source>
   <translation>房间太吵，听不出“{0}”的重音。请靠近麦克风再试。</translation>
  </message>
  <message>
   <source>The room was too noisy to hear “{0}”. Move nearer the microphone and try again.</source>
   <translation>房间太吵，听不清“{0}”。请靠近麦克风再试。</translation>
  </message>
  <message>
   <source>The same PIN again</source>
   <translation>再输一次密码</translation>
  </message>
  <message>
   <source>The saved progress is damaged and cannot be opened. You can put it aside, start afresh and restore a backup. Nothing will be deleted.</source>
   <translation>保存的进度已损坏，无法打开。你可以把它移到一旁，重新开始，再从备份恢复。不会删除任何内容。</translation>
  </message>
  <message>
   <source>The score is the share of items said right in the end; pending items do not count. The trend is the share right without a miss, on each day of practice.</source>
   <translation>得分是最终读对的题目所占的比例，待定的题目不计入。趋势是每个练习日一次读对的比例。</translation>
  </message>
  <message>
   <source>The sentence for bare words</source>
   <translation>单独的词所用的句子</translation>
  </message>
  <message>
   <source>The sentence must hold “{0}”, or ___ where it goes.</source>
   <translation>句子中必须含有“{0}”，或用 ___ 标出它的位置。</translation>
  </message>
  <message>
   <source>The sentence on line {0} was not used.</source>
   <translation>第 {0} 行的句子没有被使用。</translation>
  </message>
  <message>
   <source>The sheet “{0}” was not read. To use it, copy its cells and paste them.</source>
   <translation>没有读取工作表“{0}”。如需使用，请复制其中的单元格再粘贴。</translation>
  </message>
  <message>
   <source>The skill must be one of these: {0}.</source>
   <translation>技能必须是以下之一：{0}。</translation>
  </message>
  <message>
   <source>The sound /{0}/ in: {1}</source>
   <translation>这些词中的 /{0}/：{1}</translation>
  </message>
  <message>
   <source>The sound device does not answer. Plug it in again, or choose another in Settings.</source>
   <translation>声音设备没有响应。请重新插上，或在“设置”中换一个。</translation>
  </message>
  <message>
   <source>The sound devices cannot be listed. Plug them in again; sound files still work.</source>
   <translation>无法列出声音设备。请重新插上设备；声音文件仍可使用。</translation>
  </message>
  <message>
   <source>The sound library PortAudio did not start. Install it; sound files still work.</source>
   <translation>声音库 PortAudio 未能启动。请安装它；声音文件仍可使用。</translation>
  </message>
  <message>
   <source>The speaker does not pause between “{0}” and “{1}”.</source>
   <translation>原声在“{0}”和“{1}”之间没有停顿。</translation>
  </message>
  <message>
   <source>The speaker makes “{0}” stand out. Say it longer and stronger.</source>
   <translation>原声突出了“{0}”。把它读得更长、更重。</translation>
  </message>
  <message>
   <source>The speaker pauses after “{0}”. Stop there for a moment.</source>
   <translation>原声在“{0}”后面有停顿。请在那里停一下。</translation>
  </message>
  <message>
   <source>The speaker says “{0}” lightly. Make it shorter and softer.</source>
   <translation>原声的“{0}”很轻。把它读得更短、更轻。</translation>
  </message>
  <message>
   <source>The speaker's pitch, strong words and pauses, and yours</source>
   <translation>原声和你的音高、重读的词与停顿</translation>
  </message>
  <message>
   <source>The speaker's strong words: {0}</source>
   <translation>原声重读的词：{0}</translation>
  </message>
  <message>
   <source>The spelling of these words tempts many learners to stress the wrong syllable.</source>
   <translation>这些词的拼写常让学习者读错重音。</translation>
  </message>
  <message>
   <source>The stress can move when a word gets a new ending.</source>
   <translation>单词加上新的后缀，重音可能会移动。</translation>
  </message>
  <message>
   <source>The stress is nearly always just before -ious, -eous, -ial, -ian or -ient.</source>
   <translation>重音几乎总在 -ious、-eous、-ial、-ian 或 -ient 前面的那个音节。</translation>
  </message>
  <message>
   <source>The stress on line {0} was not used.</source>
   <translation>第 {0} 行的重音没有被使用。</translation>
  </message>
  <message>
   <source>The stress seemed right, but syllable {0} was nearly as strong.</source>
   <translation>重音好像对了，但第 {0} 个音节几乎一样重。</translation>
  </message>
  <message>
   <source>The stress seemed right, but the word was hard to hear. Say {0} again, clearly.</source>
   <translation>重音好像对了，但这个词听不太清。请清楚地再读一遍 {0}。</translation>
  </message>
  <message>
   <source>The stress was not clear. Try again, and make {0} stand out.</source>
   <translation>重音不明显。再试一次，让 {0} 更突出。</translation>
  </message>
  <message>
   <source>The strongest word</source>
   <translation>最重的词</translation>
  </message>
  <message>
   <source>The syllable “{0}” was missing. Say it lightly.</source>
   <translation>漏掉了音节“{0}”。请轻轻读出来。</translation>
  </message>
  <message>
   <source>The term's name</source>
   <translation>学期名称</translation>
  </message>
  <message>
   <source>The text has more than {0} characters. Paste a shorter part.</source>
   <translation>文字超过了 {0} 个字符。请粘贴短一些的部分。</translation>
  </message>
  <message>
   <source>The text has more than {0} words. Use a shorter part of it.</source>
   <translation>文字超过了 {0} 个单词。请只用其中一部分。</translation>
  </message>
  <message>
   <source>The text is longer than {0} characters. Shorten it.</source>
   <translation>文字超过了 {0} 个字符。请缩短。</translation>
  </message>
  <message>
   <source>The text is too long. Use a part of it, of up to {0} words.</source>
   <translation>文字太长。请只用其中一部分，最多 {0} 个单词。</translation>
  </message>
  <message>
   <source>The text must be exactly what is said in {0}.</source>
   <translation>文字必须和 {0} 中说的话一字不差。</translation>
  </message>
  <message>
   <source>The translations were made by a language model.</source>
   <translation>界面由语言模型翻译。</translation>
  </message>
  <message>
   <source>The tune was not clear. Make the movement bigger and slower.</source>
   <translation>语调不明显。让升降的幅度更大、更慢一些。</translation>
  </message>
  <message>
   <source>The two PINs differ. Type them again.</source>
   <translation>两次输入的密码不同。请重新输入。</translation>
  </message>
  <message>
   <source>The weak vowel</source>
   <translation>弱读元音</translation>
  </message>
  <message>
   <source>The word's vowels and consonants are marked.</source>
   <translation>对单词的元音和辅音评分。</translation>
  </message>
  <message>
   <source>Then stop: add no vowel after them.</source>
   <translation>然后就停住：后面不要加元音。</translation>
  </message>
  <message>
   <source>There are no attempts here.</source>
   <translation>这里没有录音。</translation>
  </message>
  <message>
   <source>There are no labels yet. Give your verdict on some attempts first.</source>
   <translation>还没有标注。请先批改一些录音。</translation>
  </message>
  <message>
   <source>There are no words in the text. Type the sentence that you will say.</source>
   <translation>文字中没有单词。请输入你要读的句子。</translation>
  </message>
  <message>
   <source>There is already a class called “{0}”. Choose another name.</source>
   <translation>已有一个叫“{0}”的班级。请换一个名字。</translation>
  </message>
  <message>
   <source>There is no stress to get wrong here.</source>
   <translation>这个词不会读错重音。</translation>
  </message>
  <message>
   <source>There is nothing to hand in yet. Practise first, then choose a session.</source>
   <translation>还没有可以提交的内容。请先练习，再选择练习记录。</translation>
  </message>
  <message>
   <source>There is too much noise. Find a quieter place or move nearer the microphone.</source>
   <translation>噪音太大。请找个安静的地方，或靠近麦克风。</translation>
  </message>
  <message>
   <source>These classes keep all their marks, under the term's name. Their work is no longer set.</source>
   <translation>这些班级的全部成绩会保留在该学期名下。它们的作业不再布置。</translation>
  </message>
  <message>
   <source>These count as missed.</source>
   <translation>这些算作答错。</translation>
  </message>
  <message>
   <source>These do not count yet.</source>
   <translation>这些暂不计入。</translation>
  </message>
  <message>
   <source>These marks are provisional until the recordings have been heard here.</source>
   <translation>录音在这台电脑上分析完之前，这些成绩是暂定的。</translation>
  </message>
  <message>
   <source>These marks are provisional. Hearing the recordings: {0} of {1}.</source>
   <translation>这些成绩是暂定的。正在分析录音：{0} / {1}。</translation>
  </message>
  <message>
   <source>These words go DA-da-da: one strong syllable, then two lighter ones.</source>
   <translation>这些词的节奏是 DA-da-da：一个重音节，后面两个较轻。</translation>
  </message>
  <message>
   <source>These words go da-DA-da: weak, strong, weak.</source>
   <translation>这些词的节奏是 da-DA-da：轻、重、轻。</translation>
  </message>
  <message>
   <source>They and day</source>
   <translation>They 和 day</translation>
  </message>
  <message>
   <source>They keep it at the end: "I kn swim", but "Yes, I CAN."</source>
   <translation>在句末则不弱读：“I kn swim”，但是“Yes, I CAN.”</translation>
  </message>
  <message>
   <source>Thin and thing</source>
   <translation>Thin 和 thing</translation>
  </message>
  <message>
   <source>Things to say: {0}.</source>
   <translation>口语题：{0}。</translation>
  </message>
  <message>
   <source>Think and sink</source>
   <translation>Think 和 sink</translation>
  </message>
  <message>
   <source>ThirTEEN and THIRty</source>
   <translation>ThirTEEN 和 THIRty</translation>
  </message>
  <message>
   <source>This does not count against you.</source>
   <translation>这一次不算你错。</translation>
  </message>
  <message>
   <source>This file ({0}) has no sound in it. Choose a recording.</source>
   <translation>这个文件（{0}）里没有声音。请选择一段录音。</translation>
  </message>
  <message>
   <source>This file is damaged, or is not a recording. Save the recording as WAV, MP3 or M4A.</source>
   <translation>这个文件已损坏，或者不是录音。请把录音保存为 WAV、MP3 或 M4A。</translation>
  </message>
  <message>
   <source>This is a first guess. It changes as you practise.</source>
   <translation>这只是初步估计，会随着你的练习而变化。</translation>
  </message>
  <message>
   <source>This part is right</source>
   <translation>这部分对了</translation>
  </message>
  <message>
   <source>This part of the recording was not clear enough to judge.</source>
   <translation>录音的这一部分不够清楚，无法判定。</translation>
  </message>
  <message>
   <source>This sentence has no weak forms (to, of, can), so there is little to score.</source>
   <translation>这个句子没有弱读词（to、of、can），所以没什么可评分的。</translation>
  </message>
  <message>
   <source>This text has a speaker to shadow.</source>
   <translation>这篇文稿有可以跟读的原声。</translation>
  </message>
  <message>
   <source>This try was not saved.</source>
   <translation>这一次没有保存。</translation>
  </message>
  <message>
   <source>This word has one syllable, so it has no stress to score. Try Sounds.</source>
   <translation>这个词只有一个音节，没有重音可评分。试试“发音”。</translation>
  </message>
  <message>
   <source>This word is in no dictionary. Check its spelling, then click its stressed syllable.</source>
   <translation>词典里没有这个词。请检查拼写，再点击它的重读音节。</translation>
  </message>
  <message>
   <source>This word was not heard</source>
   <translation>没有听到这个词</translation>
  </message>
  <message>
   <source>Thought groups</source>
   <translation>意群</translation>
  </message>
  <message>
   <source>Three and tree</source>
   <translation>Three 和 tree</translation>
  </message>
  <message>
   <source>Three syllables: stress the first</source>
   <translation>三音节词：重读第一个</translation>
  </message>
  <message>
   <source>Three syllables: stress the middle</source>
   <translation>三音节词：重读中间</translation>
  </message>
  <message>
   <source>Tick the sessions that your teacher may hear.</source>
   <translation>勾选允许老师收听的练习记录。</translation>
  </message>
  <message>
   <source>Time</source>
   <translation>时间</translation>
  </message>
  <message>
   <source>Time and dime</source>
   <translation>Time 和 dime</translation>
  </message>
  <message>
   <source>Title</source>
   <translation>标题</translation>
  </message>
  <message>
   <source>To check</source>
   <translation>待检查</translation>
  </message>
  <message>
   <source>To correct someone, put the main accent on the word that changes.</source>
   <translation>纠正别人时，把句子重音放在改动的那个词上。</translation>
  </message>
  <message>
   <source>To find your level, read twelve short sentences. It takes three minutes.</source>
   <translation>读十二个短句，测测你的水平。只要三分钟。</translation>
  </message>
  <message>
   <source>To hear an answer again, start low on the question word and go up.</source>
   <translation>想请对方再答一遍时，从疑问词的低处开始往上升。</translation>
  </message>
  <message>
   <source>To practise again</source>
   <translation>需要再练</translation>
  </message>
  <message>
   <source>To review</source>
   <translation>待批改</translation>
  </message>
  <message>
   <source>To review: {0}</source>
   <translation>复习：{0}</translation>
  </message>
  <message>
   <source>Today</source>
   <translation>今天</translation>
  </message>
  <message>
   <source>Today's practice</source>
   <translation>今日练习</translation>
  </message>
  <message>
   <source>Too many wrong PINs. Try again in {0} seconds.</source>
   <translation>密码输错次数过多。请在 {0} 秒后再试。</translation>
  </message>
  <message>
   <source>Touch the tip of your tongue behind your top teeth and hold it. Let the air go round the sides.</source>
   <translation>舌尖抵在上齿后面不动。让气流从舌头两侧通过。</translation>
  </message>
  <message>
   <source>Travel and town</source>
   <translation>旅行与城市</translation>
  </message>
  <message>
   <source>Trend</source>
   <translation>趋势</translation>
  </message>
  <message>
   <source>Tries</source>
   <translation>练习次数</translation>
  </message>
  <message>
   <source>Tries: {0}   ·   Minutes: {1}</source>
   <translation>练习 {0} 次   ·   {1} 分钟</translation>
  </message>
  <message>
   <source>Trust your ears, not the spelling.</source>
   <translation>相信耳朵，别被拼写带偏。</translation>
  </message>
  <message>
   <source>Try again.</source>
   <translation>再试一次。</translation>
  </message>
  <message>
   <source>Try an example</source>
   <translation>试听示例</translation>
  </message>
  <message>
   <source>Try humming it first: only the tune, with your mouth closed. Then say it the same way.</source>
   <translation>先哼一哼：闭上嘴，只哼调子。再用同样的调子读出来。</translation>
  </message>
  <message>
   <source>Try once more. If it is right, this miss does not count.</source>
   <translation>再试一次。如果读对了，这次就不算错。</translation>
  </message>
  <message>
   <source>Tune</source>
   <translation>语调</translation>
  </message>
  <message>
   <source>Tune ({0}): {1}</source>
   <translation>语调（{0}）：{1}</translation>
  </message>
  <message>
   <source>Tunes</source>
   <translation>语调</translation>
  </message>
  <message>
   <source>Two words in one</source>
   <translation>复合词</translation>
  </message>
  <message>
   <source>Two-syllable verbs</source>
   <translation>双音节动词</translation>
  </message>
  <message>
   <source>Type a mark from 0 to 100, or leave it empty to use the counted one.</source>
   <translation>请输入 0 到 100 的成绩，或留空以使用算出的成绩。</translation>
  </message>
  <message>
   <source>Type a name of 1 to {0} characters.</source>
   <translation>请输入 1 到 {0} 个字符的名字。</translation>
  </message>
  <message>
   <source>Type a word, a list of words or a sentence, or paste a text.</source>
   <translation>输入一个单词、一组单词或一个句子，也可以粘贴一段文字。</translation>
  </message>
  <message>
   <source>Type any word or sentence</source>
   <translation>输入任意单词或句子</translation>
  </message>
  <message>
   <source>Type exactly what is said in {0}.</source>
   <translation>请一字不差地输入 {0} 中说的话。</translation>
  </message>
  <message>
   <source>Type or paste names…</source>
   <translation>输入或粘贴名字…</translation>
  </message>
  <message>
   <source>Type or paste words or sentences, one on each line.</source>
   <translation>输入或粘贴单词或句子，每行一个。</translation>
  </message>
  <message>
   <source>Type your PIN. If you have forgotten it, the teacher's guide says how to reset it.</source>
   <translation>请输入密码。如果忘记了，重置方法见教师指南。</translation>
  </message>
  <message>
   <source>Type your name to find it</source>
   <translation>输入你的名字来查找</translation>
  </message>
  <message>
   <source>Undo</source>
   <translation>撤销</translation>
  </message>
  <message>
   <source>Unlock it</source>
   <translation>解锁</translation>
  </message>
  <message>
   <source>Up or down</source>
   <translation>升调和降调</translation>
  </message>
  <message>
   <source>Up or down?</source>
   <translation>升还是降？</translation>
  </message>
  <message>
   <source>Verb: {0}</source>
   <translation>动词：{0}</translation>
  </message>
  <message>
   <source>Verbs in -ate, -ize and -ify</source>
   <translation>以 -ate、-ize 和 -ify 结尾的动词</translation>
  </message>
  <message>
   <source>Vest and west</source>
   <translation>Vest 和 west</translation>
  </message>
  <message>
   <source>Wait…</source>
   <translation>请稍等…</translation>
  </message>
  <message>
   <source>We will practise this one again later.</source>
   <translation>这一题我们稍后再练。</translation>
  </message>
  <message>
   <source>Weak beginnings</source>
   <translation>弱读的开头</translation>
  </message>
  <message>
   <source>Weak little words</source>
   <translation>弱读的小词</translation>
  </message>
  <message>
   <source>Weak prefixes</source>
   <translation>弱读的前缀</translation>
  </message>
  <message>
   <source>Weak: “{0}”</source>
   <translation>弱读：“{0}”</translation>
  </message>
  <message>
   <source>Welcome</source>
   <translation>欢迎</translation>
  </message>
  <message>
   <source>Well done!</source>
   <translation>真棒！</translation>
  </message>
  <message>
   <source>What does the speaker mean?</source>
   <translation>说话人是什么意思？</translation>
  </message>
  <message>
   <source>What has changed</source>
   <translation>有什么变化</translation>
  </message>
  <message>
   <source>What is your name?</source>
   <translation>你叫什么名字？</translation>
  </message>
  <message>
   <source>What it practises</source>
   <translation>练习什么</translation>
  </message>
  <message>
   <source>What the student sees</source>
   <translation>学生看到的内容</translation>
  </message>
  <message>
   <source>What to fix first</source>
   <translation>先改什么</translation>
  </message>
  <message>
   <source>What was left out</source>
   <translation>被略过的内容</translation>
  </message>
  <message>
   <source>What you had read is kept.</source>
   <translation>已读的部分已保留。</translation>
  </message>
  <message>
   <source>What you were practising was right. This does not count against you.</source>
   <translation>你正在练的部分是对的。这一次不算你错。</translation>
  </message>
  <message>
   <source>When it is on the third, the first gets a small beat too: indePENdent, CaliFORnia.</source>
   <translation>重音在第三个音节时，第一个音节也带次重音：indePENdent、CaliFORnia。</translation>
  </message>
  <message>
   <source>When the first word only describes, the noun is the strongest: a new STAtion.</source>
   <translation>第一个词只起描述作用时，名词最重：a new STAtion。</translation>
  </message>
  <message>
   <source>When two nouns name one thing, the first is usually the strongest: BUS station.</source>
   <translation>两个名词合起来指一样东西时，通常第一个最重：BUS station。</translation>
  </message>
  <message>
   <source>When two words join to make a noun, the first one usually takes the stress.</source>
   <translation>两个词合成一个名词时，重音通常在第一个词上。</translation>
  </message>
  <message>
   <source>When up, out, off or back ends a sentence as part of the verb, it is strong: work OUT.</source>
   <translation>up、out、off 或 back 作为动词的一部分出现在句末时，要重读：work OUT。</translation>
  </message>
  <message>
   <source>Where does the voice go at the end?</source>
   <translation>句末的语调往哪里走？</translation>
  </message>
  <message>
   <source>Where is the pause?</source>
   <translation>停顿在哪里？</translation>
  </message>
  <message>
   <source>Which do you mean? Until you choose, each counts as right.</source>
   <translation>你指的是哪一个？在你选定之前，每种读法都算对。</translation>
  </message>
  <message>
   <source>Which little word do you hear?</source>
   <translation>你听到的是哪个小词？</translation>
  </message>
  <message>
   <source>Which one?</source>
   <translation>哪一个？</translation>
  </message>
  <message>
   <source>Which part is the strongest?</source>
   <translation>哪个音节最重？</translation>
  </message>
  <message>
   <source>Which sound or tune</source>
   <translation>哪个音或语调</translation>
  </message>
  <message>
   <source>Which student do you mean: {0}?</source>
   <translation>你指的是哪名学生：{0}？</translation>
  </message>
  <message>
   <source>Which word do you hear?</source>
   <translation>你听到的是哪个词？</translation>
  </message>
  <message>
   <source>Which word is the strongest?</source>
   <translation>哪个词最重？</translation>
  </message>
  <message>
   <source>Which “{0}” do you hear?</source>
   <translation>你听到的是哪个“{0}”？</translation>
  </message>
  <message>
   <source>Who is practising?</source>
   <translation>谁来练习？</translation>
  </message>
  <message>
   <source>Whole sentence</source>
   <translation>整句</translation>
  </message>
  <message>
   <source>Whose are these recordings?</source>
   <translation>这些录音是谁的？</translation>
  </message>
  <message>
   <source>Windows refused the microphone. In its Settings, under Privacy, then Microphone, let desktop apps use the microphone.</source>
   <translation>Windows 不允许使用麦克风。请在 Windows 的“设置”中打开“隐私”，再打开“麦克风”，允许桌面应用使用麦克风。</translation>
  </message>
  <message>
   <source>With a comment</source>
   <translation>有评语的</translation>
  </message>
  <message>
   <source>With take {0}</source>
   <translation>对比第 {0} 次</translation>
  </message>
  <message>
   <source>Word families</source>
   <translation>同根词</translation>
  </message>
  <message>
   <source>Word lists</source>
   <translation>词表</translation>
  </message>
  <message>
   <source>Word stress</source>
   <translation>单词重音</translation>
  </message>
  <message>
   <source>Word weight</source>
   <translation>词的轻重</translation>
  </message>
  <message>
   <source>Words a minute {0} → {1}</source>
   <translation>每分钟词数 {0} → {1}</translation>
  </message>
  <message>
   <source>Words and sentences</source>
   <translation>单词和句子</translation>
  </message>
  <message>
   <source>Words heard {0} → {1}</source>
   <translation>听到的单词 {0} → {1}</translation>
  </message>
  <message>
   <source>Words in -ic and -ical</source>
   <translation>以 -ic 和 -ical 结尾的词</translation>
  </message>
  <message>
   <source>Words in -ious, -ial and -ian</source>
   <translation>以 -ious、-ial 和 -ian 结尾的词</translation>
  </message>
  <message>
   <source>Words in -ity</source>
   <translation>以 -ity 结尾的词</translation>
  </message>
  <message>
   <source>Words in -tion and -sion</source>
   <translation>以 -tion 和 -sion 结尾的词</translation>
  </message>
  <message>
   <source>Words of the sentence</source>
   <translation>句中的单词</translation>
  </message>
  <message>
   <source>Words that are often said wrong</source>
   <translation>常被读错的词</translation>
  </message>
  <message>
   <source>Words that break the rules</source>
   <translation>不守规则的词</translation>
  </message>
  <message>
   <source>Words to add</source>
   <translation>要添加的单词</translation>
  </message>
  <message>
   <source>Words to practise</source>
   <translation>要练习的单词</translation>
  </message>
  <message>
   <source>Work OUT, a WORKout</source>
   <translation>Work OUT 和 a WORKout</translation>
  </message>
  <message>
   <source>Work words are often long, and no one rule fits them all.</source>
   <translation>职场词汇往往较长，没有一条规则能全部适用。</translation>
  </message>
  <message>
   <source>Worksheet</source>
   <translation>练习单</translation>
  </message>
  <message>
   <source>Write the stress as the number of a syllable, not as “{0}”.</source>
   <translation>请用音节的序号表示重音，不要写成“{0}”。</translation>
  </message>
  <message>
   <source>Writing {0} would overwrite an input. Choose another name.</source>
   <translation>写入 {0} 会覆盖输入文件。请换一个名字。</translation>
  </message>
  <message>
   <source>Wrong</source>
   <translation>错误</translation>
  </message>
  <message>
   <source>Wrong: {0}</source>
   <translation>错误：{0}</translation>
  </message>
  <message>
   <source>Yes</source>
   <translation>是</translation>
  </message>
  <message>
   <source>Yes, but</source>
   <translation>是的，不过</translation>
  </message>
  <message>
   <source>You</source>
   <translation>你</translation>
  </message>
  <message>
   <source>You added a /{0}/ sound to “{1}”. Leave it out.</source>
   <translation>你在“{1}”中多加了 /{0}/。请去掉它。</translation>
  </message>
  <message>
   <source>You added a syllable at the end. Finish the word with no extra vowel.</source>
   <translation>你在词尾多加了一个音节。收尾时不要加元音。</translation>
  </message>
  <message>
   <source>You added a syllable. Say the consonants together, with no vowel between them.</source>
   <translation>你多加了一个音节。辅音要连在一起读，中间不加元音。</translation>
  </message>
  <message>
   <source>You added a vowel after “{0}”. Stop on the last consonant.</source>
   <translation>你在“{0}”后面多加了元音。读到最后一个辅音就停。</translation>
  </message>
  <message>
   <source>You added a vowel before “{0}”. Start straight on the consonant.</source>
   <translation>你在“{0}”前面多加了元音。请直接从辅音开始。</translation>
  </message>
  <message>
   <source>You added a vowel inside “{0}”. Say the consonants together.</source>
   <translation>你在“{0}”中间多加了元音。辅音要连在一起读。</translation>
  </message>
  <message>
   <source>You already have a text called “{0}”. Type another name.</source>
   <translation>你已有一篇叫“{0}”的文稿。请换一个名字。</translation>
  </message>
  <message>
   <source>You began too soon, and the start was cut off. Wait for “Speak now”, then say it again.</source>
   <translation>你开口太早，开头没有录上。等出现“请说话”后再读一遍。</translation>
  </message>
  <message>
   <source>You have heard every attempt that was waiting for you. The rest are optional.</source>
   <translation>等待批改的录音都已听完，其余的可听可不听。</translation>
  </message>
  <message>
   <source>You have no texts yet. Press New text, and paste a talk or a passage.</source>
   <translation>你还没有文稿。按“新建文稿”，粘贴一篇讲稿或短文。</translation>
  </message>
  <message>
   <source>You may have said {0}. Before another word, that can be right too.</source>
   <translation>你读的可能是 {0}。后面紧跟另一个词时，这样读也可能是对的。</translation>
  </message>
  <message>
   <source>You often leave it out.</source>
   <translation>你常常漏掉它。</translation>
  </message>
  <message>
   <source>You paused between “{0}” and “{1}”. They belong together, so say them without a stop.</source>
   <translation>你在“{0}”和“{1}”之间停顿了。它们是一组，要连着读。</translation>
  </message>
  <message>
   <source>You said</source>
   <translation>你读的是</translation>
  </message>
  <message>
   <source>You said {0}.</source>
   <translation>你读的是 {0}。</translation>
  </message>
  <message>
   <source>You said “{0}” right. This word has the same beat.</source>
   <translation>你读对过“{0}”。这个词的节奏和它一样。</translation>
  </message>
  <message>
   <source>You spoke at {0} words a minute, which is fast. Slow down, and pause between ideas.</source>
   <translation>你的语速是每分钟 {0} 词，偏快。放慢一些，每说完一个意思停一下。</translation>
  </message>
  <message>
   <source>You spoke at {0} words a minute, which is slow. Say each group of words without a stop.</source>
   <translation>你的语速是每分钟 {0} 词，偏慢。每组词要一口气读完。</translation>
  </message>
  <message>
   <source>You stressed syllable {0}.</source>
   <translation>你重读了第 {0} 个音节。</translation>
  </message>
  <message>
   <source>You stressed {0}.</source>
   <translation>你重读了 {0}。</translation>
  </message>
  <message>
   <source>Your /{0}/ sounded like /{1}/.</source>
   <translation>你的 /{0}/ 听起来像 /{1}/。</translation>
  </message>
  <message>
   <source>Your PIN</source>
   <translation>你的密码</translation>
  </message>
  <message>
   <source>Your PIN is removed.</source>
   <translation>已取消密码。</translation>
  </message>
  <message>
   <source>Your PIN is set.</source>
   <translation>已设置密码。</translation>
  </message>
  <message>
   <source>Your backup is saved as {0}.</source>
   <translation>备份已保存为 {0}。</translation>
  </message>
  <message>
   <source>Your class</source>
   <translation>你的班级</translation>
  </message>
  <message>
   <source>Your earlier practice is locked with your old PIN.</source>
   <translation>你以前的练习还用旧密码锁着。</translation>
  </message>
  <message>
   <source>Your labels, for evaluating and training…</source>
   <translation>你的标注（用于评估和训练）…</translation>
  </message>
  <message>
   <source>Your microphone works. You should hear yourself now.</source>
   <translation>麦克风正常。现在你应该能听到自己的声音。</translation>
  </message>
  <message>
   <source>Your name</source>
   <translation>你的名字</translation>
  </message>
  <message>
   <source>Your old PIN</source>
   <translation>你的旧密码</translation>
  </message>
  <message>
   <source>Your own mark, 0 to 100</source>
   <translation>你给的成绩，0 到 100</translation>
  </message>
  <message>
   <source>Your pitch and loudness while you speak</source>
   <translation>你说话时的音高和响度</translation>
  </message>
  <message>
   <source>Your plan: ten minutes a day. Next: {0}</source>
   <translation>你的计划：每天十分钟。接下来：{0}</translation>
  </message>
  <message>
   <source>Your recording does not sound like “{0}”. Hear it, and record it again if need be.</source>
   <translation>你的录音听起来不像“{0}”。请听一听，必要时重录。</translation>
  </message>
  <message>
   <source>Your recordings are kept only in {0}</source>
   <translation>你的录音只保存在 {0}</translation>
  </message>
  <message>
   <source>Your starting point</source>
   <translation>你的起点</translation>
  </message>
  <message>
   <source>Your strongest word: {0}</source>
   <translation>你读得最重的词：{0}</translation>
  </message>
  <message>
   <source>Your take is kept, and is saved when you next open Rehearse.</source>
   <translation>你的录音已保留，下次打开“演练”时会保存。</translation>
  </message>
  <message>
   <source>Your teacher says: {0}.</source>
   <translation>老师的判定：{0}。</translation>
  </message>
  <message>
   <source>Your teacher types their PIN, and you choose one.</source>
   <translation>请老师输入教师密码，然后你设置自己的密码。</translation>
  </message>
  <message>
   <source>Your teacher's comment</source>
   <translation>老师的评语</translation>
  </message>
  <message>
   <source>Your teacher's mark: {0}</source>
   <translation>老师给的成绩：{0}</translation>
  </message>
  <message>
   <source>Your teacher: {0}</source>
   <translation>老师：{0}</translation>
  </message>
  <message>
   <source>Your texts</source>
   <translation>你的文稿</translation>
  </message>
  <message>
   <source>Your tries will be listed here.</source>
   <translation>你的每次练习都会列在这里。</translation>
  </message>
  <message>
   <source>Your voice</source>
   <translation>你的声音</translation>
  </message>
  <message>
   <source>Your voice faded on “{0}”, so the rise may not be clear. Listen to the model voice.</source>
   <translation>你读到“{0}”时声音变弱了，升调可能不明显。请听示范。</translation>
  </message>
  <message>
   <source>Your voice is never sent to the internet.</source>
   <translation>你的声音绝不会被发到网上。</translation>
  </message>
  <message>
   <source>Your voice stayed level.</source>
   <translation>你的语调是平的。</translation>
  </message>
  <message>
   <source>Your voice went down and then up.</source>
   <translation>你的语调先降后升。</translation>
  </message>
  <message>
   <source>Your voice went down.</source>
   <translation>你的语调下降了。</translation>
  </message>
  <message>
   <source>Your voice went up at the end of “{0}”, so its stress was hard to tell.</source>
   <translation>你的声音在“{0}”的末尾升高了，所以很难判断它的重音。</translation>
  </message>
  <message>
   <source>Your voice went up.</source>
   <translation>你的语调上升了。</translation>
  </message>
  <message>
   <source>Yours</source>
   <translation>我的</translation>
  </message>
  <message>
   <source>Yours is often like {0}.</source>
   <translation>你常常读得像 {0}。</translation>
  </message>
  <message>
   <source>Yours sounded like “{0}”.</source>
   <translation>你读的听起来像“{0}”。</translation>
  </message>
  <message>
   <source>Zoom</source>
   <translation>放大</translation>
  </message>
  <message>
   <source>Zoom in on the word; show the model's pitch</source>
   <translation>放大单词；显示示范音高</translation>
  </message>
  <message>
   <source>adjective</source>
   <translation>形容词</translation>
  </message>
  <message>
   <source>by hand</source>
   <translation>手动</translation>
  </message>
  <message>
   <source>d MMM</source>
   <translation>M月d日</translation>
  </message>
  <message>
   <source>d MMM yyyy</source>
   <translation>yyyy年M月d日</translation>
  </message>
  <message>
   <source>extra</source>
   <translation>多余</translation>
  </message>
  <message>
   <source>late</source>
   <translation>迟交</translation>
  </message>
  <message>
   <source>left out</source>
   <translation>漏读</translation>
  </message>
  <message>
   <source>noun</source>
   <translation>名词</translation>
  </message>
  <message>
   <source>or</source>
   <translation>或</translation>
  </message>
  <message>
   <source>verb</source>
   <translation>动词</translation>
  </message>
  <message>
   <source>{0} (left)</source>
   <translation>{0}（已离班）</translation>
  </message>
  <message>
   <source>{0} (pending: {1})</source>
   <translation>{0}（待定：{1}）</translation>
  </message>
  <message>
   <source>{0} ({1} times)</source>
   <translation>{0}（{1} 次）</translation>
  </message>
  <message>
   <source>{0} Pending items   {1} Late   {2} By hand   Click a mark to change it or comment.</source>
   <translation>{0} 有待定题目   {1} 迟交   {2} 手动   点击成绩可修改或写评语。</translation>
  </message>
  <message>
   <source>{0} already holds something else. Choose another name, or delete it.</source>
   <translation>{0} 中已有其他内容。请换一个名字，或删除它。</translation>
  </message>
  <message>
   <source>{0} cannot be opened: {1}.</source>
   <translation>无法打开 {0}：{1}。</translation>
  </message>
  <message>
   <source>{0} cannot be read. Save it as XLSX, DOCX, CSV UTF-8 or plain text.</source>
   <translation>无法读取 {0}。请把它保存为 XLSX、DOCX、CSV UTF-8 或纯文本。</translation>
  </message>
  <message>
   <source>{0} changes marks that are kept here. A teacher opens it on the Teacher page.</source>
   <translation>{0} 会改动这里保存的成绩。请老师在“教师”页面打开它。</translation>
  </message>
  <message>
   <source>{0} could not be read. Save it as plain text with the encoding UTF-8.</source>
   <translation>无法读取 {0}。请把它保存为 UTF-8 编码的纯文本。</translation>
  </message>
  <message>
   <source>{0} could not be unpacked. Ask for the file again.</source>
   <translation>无法解压 {0}。请让对方重新发送。</translation>
  </message>
  <message>
   <source>{0} has no sheet called “{1}”. There are: {2}.</source>
   <translation>{0} 中没有叫“{1}”的工作表。现有：{2}。</translation>
  </message>
  <message>
   <source>{0} has two columns named {1}. Rename one.</source>
   <translation>{0} 中有两列都叫 {1}。请给其中一列改名。</translation>
  </message>
  <message>
   <source>{0} holds work that another student has already handed in.</source>
   <translation>{0} 中含有另一名学生已经提交过的练习。</translation>
  </message>
  <message>
   <source>{0} is a backup. Open it with Restore, in Settings.</source>
   <translation>{0} 是备份文件。请在“设置”中用“从备份恢复”打开。</translation>
  </message>
  <message>
   <source>{0} is a folder. Give the name of a file.</source>
   <translation>{0} 是文件夹。请给出一个文件名。</translation>
  </message>
  <message>
   <source>{0} is a hand-in. A teacher opens it on the Teacher page.</source>
   <translation>{0} 是学生提交的作业。请老师在“教师”页面打开它。</translation>
  </message>
  <message>
   <source>{0} is a teacher's backup. Restore it on the Teacher page.</source>
   <translation>{0} 是教师的备份文件。请在“教师”页面恢复。</translation>
  </message>
  <message>
   <source>{0} is a zip of other files. Unzip it and import the folder.</source>
   <translation>{0} 是装着其他文件的压缩包。请先解压，再导入文件夹。</translation>
  </message>
  <message>
   <source>{0} is damaged or incomplete ({1}). Ask for the file again.</source>
   <translation>{0} 已损坏或不完整（{1}）。请让对方重新发送。</translation>
  </message>
  <message>
   <source>{0} is empty.</source>
   <translation>{0} 是空的。</translation>
  </message>
  <message>
   <source>{0} is feedback for {1}, who does not practise on this computer.</source>
   <translation>{0} 是给 {1} 的反馈，但这位学生不在这台电脑上练习。</translation>
  </message>
  <message>
   <source>{0} is from {1}, who was deleted. To bring them back, open this file by itself.</source>
   <translation>{0} 来自已被删除的学生 {1}。要恢复这名学生，请单独打开这个文件。</translation>
  </message>
  <message>
   <source>{0} is larger than {1} MB. Split it into smaller files.</source>
   <translation>{0} 超过了 {1} MB。请拆分成更小的文件。</translation>
  </message>
  <message>
   <source>{0} is not a Stress Tutor assignment, hand-in, feedback or backup.</source>
   <translation>{0} 不是 Stress Tutor 的作业、提交、反馈或备份文件。</translation>
  </message>
  <message>
   <source>{0} is not a backup. Choose a file that was made with Back up.</source>
   <translation>{0} 不是备份文件。请选择用“备份”生成的文件。</translation>
  </message>
  <message>
   <source>{0} is not a hand-in. To import it all the same, open it by itself.</source>
   <translation>{0} 不是学生提交的作业。如果仍要导入，请单独打开它。</translation>
  </message>
  <message>
   <source>{0} is not a teacher's backup.</source>
   <translation>{0} 不是教师的备份文件。</translation>
  </message>
  <message>
   <source>{0} is open in another program, or is read-only. Close it and try again.</source>
   <translation>{0} 正在其他程序中打开，或是只读文件。请关闭它后再试。</translation>
  </message>
  <message>
   <source>{0} is part of Stress Tutor's own data. Choose another place.</source>
   <translation>{0} 属于 Stress Tutor 自己的数据。请换一个位置。</translation>
  </message>
  <message>
   <source>{0} is saved without the recordings that are missing or damaged: {1}. Restore an earlier backup to get them back.</source>
   <translation>{0} 已保存，但不含丢失或损坏的录音：{1}。可以从更早的备份恢复它们。</translation>
  </message>
  <message>
   <source>{0} is saved without the recordings that are missing or damaged: {1}. They earn no marks. Restore a backup or practise again, then hand in again.</source>
   <translation>{0} 已保存，但不含丢失或损坏的录音：{1}。这些录音不计分。请从备份恢复或再练一次，然后重新提交。</translation>
  </message>
  <message>
   <source>{0} is too large to take from a zip. Unzip it first.</source>
   <translation>{0} 太大，无法直接从压缩包中读取。请先解压。</translation>
  </message>
  <message>
   <source>{0} is too large: {1} is over {2} MB.</source>
   <translation>{0} 太大：{1} 超过了 {2} MB。</translation>
  </message>
  <message>
   <source>{0} names files outside itself, so it was not opened.</source>
   <translation>{0} 指向了它以外的文件，因此没有打开。</translation>
  </message>
  <message>
   <source>{0} needs a row of headings with all of these columns: {1}.</source>
   <translation>{0} 需要一行标题，包含以下所有列：{1}。</translation>
  </message>
  <message>
   <source>{0} of {1}</source>
   <translation>{0} / {1}</translation>
  </message>
  <message>
   <source>{0} of {1} right</source>
   <translation>{1} 题中答对 {0} 题</translation>
  </message>
  <message>
   <source>{0} of {1} tried</source>
   <translation>已练 {0} / {1}</translation>
  </message>
  <message>
   <source>{0} pending</source>
   <translation>{0} 题待定</translation>
  </message>
  <message>
   <source>{0} s</source>
   <translation>{0} 秒</translation>
  </message>
  <message>
   <source>{0} sone</source>
   <translation>{0} 宋</translation>
  </message>
  <message>
   <source>{0} unpacks to more than 2 GB, the limit. Ask for a smaller file.</source>
   <translation>{0} 解压后超过 2 GB 的上限。请让对方发一个小一些的文件。</translation>
  </message>
  <message>
   <source>{0} was left out.</source>
   <translation>已略过 {0}。</translation>
  </message>
  <message>
   <source>{0} was made by a newer Stress Tutor. Install the newest version to open it.</source>
   <translation>{0} 由更新版本的 Stress Tutor 生成。请安装最新版本再打开。</translation>
  </message>
  <message>
   <source>{0} was not imported. {1}</source>
   <translation>没有导入 {0}。{1}</translation>
  </message>
  <message>
   <source>{0} words a minute</source>
   <translation>每分钟 {0} 词</translation>
  </message>
  <message>
   <source>{0} would be larger than 2 GB. Put less in it.</source>
   <translation>{0} 将超过 2 GB。请少放一些内容。</translation>
  </message>
  <message>
   <source>{0} · reviewed</source>
   <translation>{0} · 已批改</translation>
  </message>
  <message>
   <source>{0}% of the words right</source>
   <translation>{0}% 的单词正确</translation>
  </message>
  <message>
   <source>{0}, archived</source>
   <translation>{0}（已归档）</translation>
  </message>
  <message>
   <source>{0}, line {1}:</source>
   <translation>{0}，第 {1} 行：</translation>
  </message>
  <message>
   <source>{0}, stress on {1}</source>
   <translation>{0}，重音在 {1}</translation>
  </message>
  <message>
   <source>{0}. Attempts: {1}. To review: {2}.</source>
   <translation>{0}。录音：{1}。待批改：{2}。</translation>
  </message>
  <message>
   <source>{0}: a hand-in from {1}. New attempts: {2}.</source>
   <translation>{0}：{1} 提交的作业。新录音：{2}。</translation>
  </message>
  <message>
   <source>{0}: a hand-in from {1}. New attempts: {2}. Recordings lost on their computer: {3}.</source>
   <translation>{0}：{1} 提交的作业。新录音：{2}。在学生电脑上丢失的录音：{3}。</translation>
  </message>
  <message>
   <source>{0}: a voice memo from {1}. Items found: {2} of {3}.</source>
   <translation>{0}：{1} 的手机录音。找到的题目：{2} / {3}。</translation>
  </message>
  <message>
   <source>{0}: feedback for {1}. Reviews: {2}.</source>
   <translation>{0}：给 {1} 的反馈。批改：{2}。</translation>
  </message>
  <message>
   <source>{0}: nothing new.</source>
   <translation>{0}：没有新内容。</translation>
  </message>
  <message>
   <source>{0}: right lately</source>
   <translation>{0}：近期正确率</translation>
  </message>
  <message>
   <source>{0}: the assignment “{1}”. Items: {2}.</source>
   <translation>{0}：作业“{1}”。题数：{2}。</translation>
  </message>
  <message>
   <source>“{0}” has no syllable {1}. Use a number from 1 to {2}.</source>
   <translation>“{0}”没有第 {1} 个音节。请使用 1 到 {2} 之间的数字。</translation>
  </message>
  <message>
   <source>“{0}” has no {1} reading. Use one of these: {2}.</source>
   <translation>“{0}”没有 {1} 的读法。请使用其中之一：{2}。</translation>
  </message>
  <message>
   <source>“{0}” has only one syllable, so it has no stress to practise.</source>
   <translation>“{0}”只有一个音节，没有重音可练。</translation>
  </message>
  <message>
   <source>“{0}” is not in the English alphabet. Type the sentence in English.</source>
   <translation>“{0}”不是英文字母。请用英文输入句子。</translation>
  </message>
  <message>
   <source>“{0}” is not in the dictionary. Check its spelling, or number its stress: {0}{{1}}.</source>
   <translation>词典里没有“{0}”。请检查拼写，或用数字标出重音：{0}{{1}}。</translation>
  </message>
  <message>
   <source>“{0}” may have been too strong. Try it shorter and lighter, like “{1}”.</source>
   <translation>“{0}”可能读得太重了。试着读得更短、更轻，像“{1}”。</translation>
  </message>
  <message>
   <source>“{0}” was left as it was.</source>
   <translation>“{0}”保持不变。</translation>
  </message>
  <message>
   <source>“{0}” was not heard. Say it again, clearly.</source>
   <translation>没有听到“{0}”。请清楚地再读一遍。</translation>
  </message>
  <message>
   <source>“{0}” was strong. Make it short and light, like “{1}”, and join it to the words beside it.</source>
   <translation>“{0}”读重了。要读得又短又轻，像“{1}”，并和旁边的词连起来。</translation>
  </message>
  <message>
   <source>“{0}…” is too long for a word. Type English, with spaces between words.</source>
   <translation>“{0}…”太长，不像一个单词。请输入英文，单词之间加空格。</translation>
  </message>
  <message>
   <source>↗ Up</source>
   <translation>↗ 上升</translation>
  </message>
  <message>
   <source>↘ Down</source>
   <translation>↘ 下降</translation>
  </message>
  <message>
   <source>↘↗ Down, then up</source>
   <translation>↘↗ 先降后升</translation>
  </message>
  <message>
   <source>✓ Mended: {0}</source>
   <translation>✓ 已改正：{0}</translation>
  </message>
  <message>
   <source>✗ New: {0}</source>
   <translation>✗ 新问题：{0}</translation>
  </message>
  <message>
   <source>✗ Still to fix: {0}</source>
   <translation>✗ 还要改：{0}</translation>
  </message>
 </context>
</TS>