<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
 <context>
  <name>tutor</name>
  <message>
   <source>(spoken)</source>
   <translation>（语音）</translation>
  </message>
  <message>
   <source>1   Noun: {0}</source>
   <translation>1   名词：{0}</translation>
  </message>
  <message>
   <source>2   Verb: {0}</source>
   <translation>2   动词：{0}</translation>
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
   <source>A note to the learners, if any</source>
   <translation>给学生的话（可不填）</translation>
  </message>
  <message>
   <source>A number chooses the stressed syllable.</source>
   <translation>用数字指定重读第几个音节。</translation>
  </message>
  <message>
   <source>A recording may last {0} seconds. Record a shorter part.</source>
   <translation>录音最长 {0} 秒。请录短一些。</translation>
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
   <source>A whole folder…</source>
   <translation>整个文件夹…</translation>
  </message>
  <message>
   <source>A word list may have {0} rows. Split this one.</source>
   <translation>词表最多 {0} 行。请把它拆分开。</translation>
  </message>
  <message>
   <source>Academic words</source>
   <translation>学术词汇</translation>
  </message>
  <message>
   <source>Add</source>
   <translation>添加</translation>
  </message>
  <message>
   <source>Add some words, then choose one to change it.</source>
   <translation>先添加单词，再选择一个进行修改。</translation>
  </message>
  <message>
   <source>Agree</source>
   <translation>同意</translation>
  </message>
  <message>
   <source>All files</source>
   <translation>所有文件</translation>
  </message>
  <message>
   <source>All work</source>
   <translation>全部练习</translation>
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
   <source>Answer the question</source>
   <translation>回答问题</translation>
  </message>
  <message>
   <source>Ask your teacher to type their PIN</source>
   <translation>请老师输入教师密码</translation>
  </message>
  <message>
   <source>Assignment</source>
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
   <source>Back</source>
   <translation>返回</translation>
  </message>
  <message>
   <source>Back up</source>
   <translation>备份</translation>
  </message>
  <message>
   <source>Backups</source>
   <translation>备份文件</translation>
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
   <source>Carrier</source>
   <translation>例句</translation>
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
   <source>Checking…</source>
   <translation>正在分析…</translation>
  </message>
  <message>
   <source>Choose a PIN of at least {0} digits or letters.</source>
   <translation>请设置至少 {0} 位数字或字母的密码。</translation>
  </message>
  <message>
   <source>Choose a folder</source>
   <translation>选择文件夹</translation>
  </message>
  <message>
   <source>Choose a syllable again to hear the word stressed there.</source>
   <translation>再选一个音节，听听重音落在那里是什么样。</translation>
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
   <source>Click a cell to listen.</source>
   <translation>点击格子即可收听。</translation>
  </message>
  <message>
   <source>Click a syllable to move the stress.</source>
   <translation>点击音节可以移动重音。</translation>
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
   <source>Close</source>
   <translation>关闭</translation>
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
   <source>Continue</source>
   <translation>继续</translation>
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
   <source>Delete a student…</source>
   <translation>删除学生…</translation>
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
   <source>Delete which student?</source>
   <translation>删除哪名学生？</translation>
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
   <source>Delete “{0}”? The students' attempts stay, under All work.</source>
   <translation>要删除“{0}”吗？学生的录音仍保留在“全部练习”中。</translation>
  </message>
  <message>
   <source>Describing words</source>
   <translation>形容词</translation>
  </message>
  <message>
   <source>Display</source>
   <translation>显示</translation>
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
   <source>Done</source>
   <translation>完成</translation>
  </message>
  <message>
   <source>Download</source>
   <translation>下载</translation>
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
   <source>Edit or send again</source>
   <translation>编辑或重新发送</translation>
  </message>
  <message>
   <source>End with two quick, weak syllables: acTIVity, uniVERsity.</source>
   <translation>最后两个音节又快又轻：acTIVity、uniVERsity。</translation>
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
   <source>Every word was strong. Say the small words quickly and lightly.</source>
   <translation>每个词都读得很重。小词要读得又快又轻。</translation>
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
   <source>Files imported: {0}. Already here: {1}. Refused: {2}.</source>
   <translation>已导入：{0}。已存在：{1}。未接受：{2}。</translation>
  </message>
  <message>
   <source>Files…</source>
   <translation>文件…</translation>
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
   <source>Finish</source>
   <translation>结束</translation>
  </message>
  <message>
   <source>First exercise</source>
   <translation>开始第一题</translation>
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
   <source>Fixed</source>
   <translation>已改正</translation>
  </message>
  <message>
   <source>For teachers</source>
   <translation>教师专区</translation>
  </message>
  <message>
   <source>Four syllables</source>
   <translation>四音节词</translation>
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
   <source>Give {0} its full, clear vowel.</source>
   <translation>把 {0} 的元音读得饱满、清楚。</translation>
  </message>
  <message>
   <source>Go to a page</source>
   <translation>切换页面</translation>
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
   <source>Good. You stressed {0}.</source>
   <translation>很好，你重读了 {0}。</translation>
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
   <source>Hear a word and find its stress.</source>
   <translation>听一个单词，找出它的重音。</translation>
  </message>
  <message>
   <source>Hear a word said right and wrong, with no microphone.</source>
   <translation>听听同一个词读对和读错的样子，不需要麦克风。</translation>
  </message>
  <message>
   <source>Hear any sentence said right. One download of {0} MB from huggingface.co.</source>
   <translation>任何句子都能听到标准读法。只需从 huggingface.co 下载一次，共 {0} MB。</translation>
  </message>
  <message>
   <source>Hear your own voice with the stress in the right place.</source>
   <translation>听听你自己的声音把重音读对是什么样。</translation>
  </message>
  <message>
   <source>Hear your teacher</source>
   <translation>听老师的评语</translation>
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
   <source>Hello, {0}!</source>
   <translation>{0}，你好！</translation>
  </message>
  <message>
   <source>Here are the changes that you had not saved.</source>
   <translation>这是你上次没有保存的修改。</translation>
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
   <source>Hurry over them and land on the main word.</source>
   <translation>快速带过它们，把重音落在主要的词上。</translation>
  </message>
  <message>
   <source>I am a teacher</source>
   <translation>我是老师</translation>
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
   <source>If you like, you can mark the text</source>
   <translation>你也可以给文字加标记</translation>
  </message>
  <message>
   <source>Import a list…</source>
   <translation>导入词表…</translation>
  </message>
  <message>
   <source>Import hand-ins</source>
   <translation>导入学生作业</translation>
  </message>
  <message>
   <source>Importing…</source>
   <translation>正在导入…</translation>
  </message>
  <message>
   <source>In -ology, -onomy and -ometer, the stress falls on that first "o".</source>
   <translation>在 -ology、-onomy 和 -ometer 中，重音落在第一个“o”上。</translation>
  </message>
  <message>
   <source>In -osis and -itis, it falls on the "o" or the first "i": diagNOsis, arTHRItis.</source>
   <translation>在 -osis 和 -itis 中，重音落在“o”或第一个“i”上：diagNOsis、arTHRItis。</translation>
  </message>
  <message>
   <source>In an answer, the new word gets the main accent.</source>
   <translation>回答问题时，句子重音落在带来新信息的词上。</translation>
  </message>
  <message>
   <source>In every long word, one syllable is longer, louder and higher: the stressed syllable.</source>
   <translation>每个多音节词里都有一个音节更长、更响、更高：这就是重读音节。</translation>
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
   <source>In the verb the first vowel often turns weak: CONduct, but "kun-DUCT".</source>
   <translation>作动词时，第一个元音常常弱读：名词是 CONduct，动词是“kun-DUCT”。</translation>
  </message>
  <message>
   <source>In verbs, the prefixes re-, de-, con-, ex-, pre- and ad- are usually weak.</source>
   <translation>在动词中，前缀 re-、de-、con-、ex-、pre- 和 ad- 通常弱读。</translation>
  </message>
  <message>
   <source>In “{0}”, write noun, verb, adj or the number of a syllable between the brackets.</source>
   <translation>请在“{0}”的括号里写 noun、verb、adj 或音节的序号。</translation>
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
   <source>It does not matter how long the word is: fanTAStic, enerGETic.</source>
   <translation>无论单词多长都一样：fanTAStic、enerGETic。</translation>
  </message>
  <message>
   <source>It keeps pupils away from marks and classmates' recordings. Use {0} or more digits.</source>
   <translation>它能防止学生查看成绩和同学的录音。请使用至少 {0} 位数字。</translation>
  </message>
  <message>
   <source>It was {0}</source>
   <translation>答案是 {0}</translation>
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
   <source>Jump up on that word, and stay low after it.</source>
   <translation>在那个词上把音调抬高，之后保持低平。</translation>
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
   <source>Keep the words after it low and light.</source>
   <translation>它后面的词要读得低而轻。</translation>
  </message>
  <message>
   <source>Keep your voice up until the end: engiNEER, JapaNESE.</source>
   <translation>把力气保持到词尾：engiNEER、JapaNESE。</translation>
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
   <source>Latest try</source>
   <translation>最近一次</translation>
  </message>
  <message>
   <source>Learn each one by itself: PHOtograph, phoTOGraphy, photoGRAPHic.</source>
   <translation>每个词要单独记：PHOtograph、phoTOGraphy、photoGRAPHic。</translation>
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
   <source>Line {0} has more cells than there are headings. Put quotes around text that holds “{1}”.</source>
   <translation>第 {0} 行的单元格比标题多。含有“{1}”的文字请加上引号。</translation>
  </message>
  <message>
   <source>Line {0} has no English word, and was left out.</source>
   <translation>第 {0} 行没有英文单词，已略过。</translation>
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
   <source>Listening</source>
   <translation>听力</translation>
  </message>
  <message>
   <source>Little words like to, for, of, and, can are short and weak: "tuh", "fer", "uv".</source>
   <translation>to、for、of、and、can 这样的小词要短而轻：“tuh”“fer”“uv”。</translation>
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
   <source>Make a copy</source>
   <translation>创建副本</translation>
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
   <source>Model</source>
   <translation>示范</translation>
  </message>
  <message>
   <source>Model's pitch</source>
   <translation>示范音高</translation>
  </message>
  <message>
   <source>More nouns and verbs</source>
   <translation>更多名词和动词</translation>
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
   <source>My words</source>
   <translation>我的单词</translation>
  </message>
  <message>
   <source>Never stress -ty: THIRty. This is how listeners tell the numbers apart.</source>
   <translation>-ty 永远不重读：THIRty。别人就是靠这一点分清这两个数字的。</translation>
  </message>
  <message>
   <source>New PIN</source>
   <translation>新密码</translation>
  </message>
  <message>
   <source>New assignment</source>
   <translation>新建作业</translation>
  </message>
  <message>
   <source>New learner</source>
   <translation>新学习者</translation>
  </message>
  <message>
   <source>New words and sentences. About ten minutes.</source>
   <translation>新的单词和句子，大约十分钟。</translation>
  </message>
  <message>
   <source>Next</source>
   <translation>下一题</translation>
  </message>
  <message>
   <source>No</source>
   <translation>否</translation>
  </message>
  <message>
   <source>No clear voice was heard. Do not whisper: say it in your normal voice.</source>
   <translation>没有听到清楚的嗓音。不要耳语，请用平常的声音说。</translation>
  </message>
  <message>
   <source>No files were needed: you have reviewed nobody who practises on another computer.</source>
   <translation>不需要生成文件：你还没有批改过在其他电脑上练习的学生。</translation>
  </message>
  <message>
   <source>No hand-ins yet. When they arrive, drop the files or their folder on this window.</source>
   <translation>还没有学生交作业。收到后，把文件或文件夹拖到这个窗口里。</translation>
  </message>
  <message>
   <source>No hard words yet. Words that you miss twice are kept here.</source>
   <translation>还没有难词。读错两次的单词会收在这里。</translation>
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
   <source>No speech was heard. Check the microphone, then say the sentence again.</source>
   <translation>没有听到说话声。请检查麦克风，再读一遍句子。</translation>
  </message>
  <message>
   <source>No student has handed in. Learners on this computer are deleted in Settings.</source>
   <translation>还没有学生交作业。这台电脑上的学习者请在“设置”中删除。</translation>
  </message>
  <message>
   <source>No word stood out. Choose the most important word and make it longer and higher.</source>
   <translation>没有哪个词突出。选出最重要的词，把它读得更长、更高。</translation>
  </message>
  <message>
   <source>Nobody on the class list is missing.</source>
   <translation>名单上的学生都已提交。</translation>
  </message>
  <message>
   <source>Not counted</source>
   <translation>不计分</translation>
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
   <source>Not scored</source>
   <translation>不评分</translation>
  </message>
  <message>
   <source>Not sure</source>
   <translation>不确定</translation>
  </message>
  <message>
   <source>Not tried</source>
   <translation>未练习</translation>
  </message>
  <message>
   <source>Not yet</source>
   <translation>还不对</translation>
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
   <source>On line {0}, “{1}” was not used. Give each word its own line.</source>
   <translation>第 {0} 行的“{1}”没有被使用。请每行只写一个单词。</translation>
  </message>
  <message>
   <source>One name on each line, as the students type theirs:</source>
   <translation>每行一个名字，写法要和学生自己输入的一样：</translation>
  </message>
  <message>
   <source>One sentence, many meanings</source>
   <translation>一句多义</translation>
  </message>
  <message>
   <source>One syllable</source>
   <translation>单音节词</translation>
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
   <source>Open your teacher's file, or drop it on this window.</source>
   <translation>打开老师发来的文件，或把它拖到这个窗口里。</translation>
  </message>
  <message>
   <source>Or double-click an item to begin with it.</source>
   <translation>也可以双击某一题，从它开始。</translation>
  </message>
  <message>
   <source>Out of</source>
   <translation>总数</translation>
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
   <source>Plot of pitch and loudness</source>
   <translation>音高和响度图</translation>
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
   <source>Practise these words</source>
   <translation>练习这些单词</translation>
  </message>
  <message>
   <source>Practise to fill this chart.</source>
   <translation>练习之后，这里会显示图表。</translation>
  </message>
  <message>
   <source>Press Record and say the whole sentence.</source>
   <translation>按“录音”，读出整个句子。</translation>
  </message>
  <message>
   <source>Press a number to choose that syllable.</source>
   <translation>按数字键选择对应的音节。</translation>
  </message>
  <message>
   <source>Press the button and say “Hello, how are you?”</source>
   <translation>按下按钮，说“Hello, how are you?”</translation>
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
   <source>Put it aside</source>
   <translation>移到一旁</translation>
  </message>
  <message>
   <source>Put square brackets around one word: She works at the [hospital].</source>
   <translation>请用方括号括住一个单词：She works at the [hospital].</translation>
  </message>
  <message>
   <source>Put stars around one word only: the one with the main accent.</source>
   <translation>只能给一个单词加星号：带句子重音的那个。</translation>
  </message>
  <message>
   <source>Question or hint, if any</source>
   <translation>问题或提示（可不填）</translation>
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
   <source>Remove item</source>
   <translation>删除这一题</translation>
  </message>
  <message>
   <source>Remove the PIN</source>
   <translation>取消密码</translation>
  </message>
  <message>
   <source>Restore a backup</source>
   <translation>从备份恢复</translation>
  </message>
  <message>
   <source>Result</source>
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
   <source>Right</source>
   <translation>正确</translation>
  </message>
  <message>
   <source>Right after a miss</source>
   <translation>错后改对</translation>
  </message>
  <message>
   <source>Right, by stress pattern</source>
   <translation>各重音模式的正确率</translation>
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
   <source>Saved. Learners on this computer will find it under Homework.</source>
   <translation>已保存。这台电脑上的学习者可以在“作业”中找到它。</translation>
  </message>
  <message>
   <source>Saving…</source>
   <translation>正在保存…</translation>
  </message>
  <message>
   <source>Say every word of the sentence.</source>
   <translation>请读出句子里的每一个词。</translation>
  </message>
  <message>
   <source>Say it</source>
   <translation>语音评语</translation>
  </message>
  <message>
   <source>Say it like this</source>
   <translation>应该这样读</translation>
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
   <source>See how it works</source>
   <translation>看看怎么用</translation>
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
   <source>Sentences</source>
   <translation>句子</translation>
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
   <source>Settings</source>
   <translation>设置</translation>
  </message>
  <message>
   <source>Share right without a miss</source>
   <translation>一次读对的比例</translation>
  </message>
  <message>
   <source>Show older homework</source>
   <translation>显示更早的作业</translation>
  </message>
  <message>
   <source>Slow</source>
   <translation>慢速</translation>
  </message>
  <message>
   <source>Some everyday words start with a weak syllable: aGAIN, toDAY, hoTEL.</source>
   <translation>有些常用词以弱读音节开头：aGAIN、toDAY、hoTEL。</translation>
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
   <source>Speak now</source>
   <translation>请说话</translation>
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
   <source>Start high and let the rest fall away: HOSpital, ANimal.</source>
   <translation>开头要高，后面逐渐降低：HOSpital、ANimal。</translation>
  </message>
  <message>
   <source>Start with New assignment: paste a word list, and send the file to your students.</source>
   <translation>从“新建作业”开始：粘贴一份词表，再把文件发给学生。</translation>
  </message>
  <message>
   <source>Step up to the middle syllable, then step down: baNAna, comPUter.</source>
   <translation>中间的音节升上去，然后降下来：baNAna、comPUter。</translation>
  </message>
  <message>
   <source>Stop</source>
   <translation>停止</translation>
  </message>
  <message>
   <source>Stress</source>
   <translation>重音</translation>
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
   <source>Stress the syllable just before -ious, -eous, -ial, -ian or -ient.</source>
   <translation>重读 -ious、-eous、-ial、-ian 或 -ient 前面的那个音节。</translation>
  </message>
  <message>
   <source>Stress the syllable just before -ity or -ety.</source>
   <translation>重读 -ity 或 -ety 前面的那个音节。</translation>
  </message>
  <message>
   <source>Stress the syllable just before -tion, -sion or -cian.</source>
   <translation>重读 -tion、-sion 或 -cian 前面的那个音节。</translation>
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
   <source>Students</source>
   <translation>学生</translation>
  </message>
  <message>
   <source>Students and words</source>
   <translation>学生与单词</translation>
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
   <source>Teach the sentence's focus word</source>
   <translation>练习句子重音</translation>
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
   <source>Teacher's comment</source>
   <translation>老师的评语</translation>
  </message>
  <message>
   <source>Teacher's verdict</source>
   <translation>老师的判定</translation>
  </message>
  <message>
   <source>Test the microphone</source>
   <translation>测试麦克风</translation>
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
   <source>That was flat: no syllable stood out.</source>
   <translation>读得太平了：没有哪个音节突出。</translation>
  </message>
  <message>
   <source>That was the last one. Go back and choose Export to make the feedback files.</source>
   <translation>这是最后一条。请返回并选择“导出”来生成反馈文件。</translation>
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
   <source>The Chinese was translated by a language model.</source>
   <translation>中文由语言模型翻译。</translation>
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
   <source>The big dot is longer, louder and higher.</source>
   <translation>大圆点要读得更长、更响、更高。</translation>
  </message>
  <message>
   <source>The computer's choice</source>
   <translation>跟随系统</translation>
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
   <source>The ending itself is always weak: vaCAtion, deCIsion, muSIcian.</source>
   <translation>词尾本身总是弱读：vaCAtion、deCIsion、muSIcian。</translation>
  </message>
  <message>
   <source>The ending keeps a clear vowel, but stays low: CELebrate, aPOLogize.</source>
   <translation>词尾的元音要清楚，但音调要低：CELebrate、aPOLogize。</translation>
  </message>
  <message>
   <source>The endings -ee, -eer, -ese, -ique and -ette take the stress themselves.</source>
   <translation>后缀 -ee、-eer、-ese、-ique 和 -ette 自己带重音。</translation>
  </message>
  <message>
   <source>The endings -ment, -ness, -ful, -less, -ly and -able leave the stress where it was.</source>
   <translation>后缀 -ment、-ness、-ful、-less、-ly 和 -able 不改变重音的位置。</translation>
  </message>
  <message>
   <source>The file will hold your name, and recordings of your voice with their results: {0} (about {1}). It holds none of your other practice.</source>
   <translation>文件将包含你的名字，以及你的录音和结果：{0}（约 {1}）。不包含你的其他练习。</translation>
  </message>
  <message>
   <source>The folder {0} holds nothing to import.</source>
   <translation>文件夹 {0} 中没有可导入的内容。</translation>
  </message>
  <message>
   <source>The learner must make one word the strongest.</source>
   <translation>学生需要把一个词读得最重。</translation>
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
   <source>The microphone gives no sound. Check that it is not muted, and allow Stress Tutor to use it in your computer's privacy settings, under Microphone.</source>
   <translation>麦克风没有任何声音。请确认它没有被静音，并在电脑隐私设置的“麦克风”中允许 Stress Tutor 使用。</translation>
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
   <source>The noun is stressed first (a REcord), the verb second (to reCORD).</source>
   <translation>名词重读第一个音节（a REcord），动词重读第二个（to reCORD）。</translation>
  </message>
  <message>
   <source>The recording is longer than {0} seconds. Cut it shorter.</source>
   <translation>录音超过了 {0} 秒。请剪短一些。</translation>
  </message>
  <message>
   <source>The recording is too loud and distorted. Move back from the microphone.</source>
   <translation>录音太响，已经失真。请离麦克风远一些。</translation>
  </message>
  <message>
   <source>The recording {0} is missing. Restore a backup to get it back.</source>
   <translation>录音 {0} 不见了。从备份恢复可以找回它。</translation>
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
   <source>The score is the share of items said right in the end; undecided items do not count. The trend is the share right without a miss, on each day of practice.</source>
   <translation>得分是最终读对的题目所占的比例，未判定的题目不计。趋势是每个练习日一次读对的比例。</translation>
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
   <source>The sound devices cannot be listed. Plug them in again; sound files still work.</source>
   <translation>无法列出声音设备。请重新插上设备；声音文件仍可使用。</translation>
  </message>
  <message>
   <source>The sound library PortAudio did not start. Install it; sound files still work.</source>
   <translation>声音库 PortAudio 未能启动。请安装它；声音文件仍可使用。</translation>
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
   <source>The stress on line {0} was not used.</source>
   <translation>第 {0} 行的重音没有被使用。</translation>
  </message>
  <message>
   <source>The stress was not clear. Try again, and make {0} stand out.</source>
   <translation>重音不明显。再试一次，让 {0} 更突出。</translation>
  </message>
  <message>
   <source>The syllable “{0}” was missing. Say it lightly.</source>
   <translation>漏掉了音节“{0}”。请轻轻读出来。</translation>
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
   <source>The two PINs differ. Type them again.</source>
   <translation>两次输入的密码不同。请重新输入。</translation>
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
   <source>These words go DA-da-da: one strong syllable, then two weak ones.</source>
   <translation>这些词的节奏是 DA-da-da：一个重音节，接两个轻音节。</translation>
  </message>
  <message>
   <source>These words go da-DA-da: weak, strong, weak.</source>
   <translation>这些词的节奏是 da-DA-da：轻、重、轻。</translation>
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
   <source>This file has no sound that can be read. Use a WAV, FLAC, MP3, Ogg, Opus, M4A or WebM recording.</source>
   <translation>这个文件里没有可读取的声音。请使用 WAV、FLAC、MP3、Ogg、Opus、M4A 或 WebM 录音。</translation>
  </message>
  <message>
   <source>This try was not saved.</source>
   <translation>这一次没有保存。</translation>
  </message>
  <message>
   <source>This word has one syllable, so it will not be scored.</source>
   <translation>这个词只有一个音节，不会评分。</translation>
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
   <source>To practise again</source>
   <translation>需要再练</translation>
  </message>
  <message>
   <source>To review</source>
   <translation>待批改</translation>
  </message>
  <message>
   <source>To review today: {0}. About ten minutes.</source>
   <translation>今天要复习 {0} 项，大约十分钟。</translation>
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
   <source>Train your ear</source>
   <translation>练练耳朵</translation>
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
   <source>Try once more. One miss does not count.</source>
   <translation>再试一次。只错一次不算错。</translation>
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
   <source>Type a name of 1 to {0} characters.</source>
   <translation>请输入 1 到 {0} 个字符的名字。</translation>
  </message>
  <message>
   <source>Type a word, a list of words or a sentence, or paste a text.</source>
   <translation>输入一个单词、一组单词或一个句子，也可以粘贴一段文字。</translation>
  </message>
  <message>
   <source>Type exactly what is said in {0}.</source>
   <translation>请一字不差地输入 {0} 中说的话。</translation>
  </message>
  <message>
   <source>Type or paste words or sentences, one on each line.</source>
   <translation>输入或粘贴单词或句子，每行一个。</translation>
  </message>
  <message>
   <source>Type the class list…</source>
   <translation>输入班级名单…</translation>
  </message>
  <message>
   <source>Type your PIN. If you have forgotten it, the teacher's guide says how to reset it.</source>
   <translation>请输入密码。如果忘记了，重置方法见教师指南。</translation>
  </message>
  <message>
   <source>Undecided</source>
   <translation>未判定</translation>
  </message>
  <message>
   <source>Undo</source>
   <translation>撤销</translation>
  </message>
  <message>
   <source>Verbs in -ate, -ize and -ify</source>
   <translation>以 -ate、-ize 和 -ify 结尾的动词</translation>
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
   <source>Welcome</source>
   <translation>欢迎</translation>
  </message>
  <message>
   <source>Well done!</source>
   <translation>真棒！</translation>
  </message>
  <message>
   <source>What is your name?</source>
   <translation>你叫什么名字？</translation>
  </message>
  <message>
   <source>What was left out</source>
   <translation>被略过的内容</translation>
  </message>
  <message>
   <source>When it is on the third, the first gets a small beat too: aMERican, CaliFORnia.</source>
   <translation>重音在第三个音节时，第一个音节带次重音：aMERican、CaliFORnia。</translation>
  </message>
  <message>
   <source>When two words join to make a noun, the first one takes the stress.</source>
   <translation>两个词合成一个名词时，重音在前一个词上。</translation>
  </message>
  <message>
   <source>Which do you mean? Until you choose, each counts as right.</source>
   <translation>你指的是哪一个？在你选定之前，每种读法都算对。</translation>
  </message>
  <message>
   <source>Which one?</source>
   <translation>哪一个？</translation>
  </message>
  <message>
   <source>Which syllable is the strongest? Click it, or press its number.</source>
   <translation>哪个音节最重？点击它，或按它的数字。</translation>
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
   <source>With a comment</source>
   <translation>有评语的</translation>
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
   <source>Word weight</source>
   <translation>词的轻重</translation>
  </message>
  <message>
   <source>Words and sentences</source>
   <translation>单词和句子</translation>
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
   <source>Words to add</source>
   <translation>要添加的单词</translation>
  </message>
  <message>
   <source>Words to practise</source>
   <translation>要练习的单词</translation>
  </message>
  <message>
   <source>Work words are often long, and no one rule fits them all.</source>
   <translation>职场词汇往往较长，没有一条规则能全部适用。</translation>
  </message>
  <message>
   <source>Write the stress as the number of a syllable, not as “{0}”.</source>
   <translation>请用音节的序号表示重音，不要写成“{0}”。</translation>
  </message>
  <message>
   <source>Wrong</source>
   <translation>错误</translation>
  </message>
  <message>
   <source>Yes</source>
   <translation>是</translation>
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
   <source>You have heard every attempt that was waiting for you. The rest are optional.</source>
   <translation>等待批改的录音都已听完，其余的可听可不听。</translation>
  </message>
  <message>
   <source>You said</source>
   <translation>你读的是</translation>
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
   <source>Your pitch and loudness while you speak</source>
   <translation>你说话时的音高和响度</translation>
  </message>
  <message>
   <source>Your recordings stay on this computer, in {0}</source>
   <translation>你的录音只保存在这台电脑上：{0}</translation>
  </message>
  <message>
   <source>Your strongest word: {0}</source>
   <translation>你读得最重的词：{0}</translation>
  </message>
  <message>
   <source>Your teacher says: {0}.</source>
   <translation>老师的判定：{0}。</translation>
  </message>
  <message>
   <source>Your teacher's comment</source>
   <translation>老师的评语</translation>
  </message>
  <message>
   <source>Your teacher: {0}</source>
   <translation>老师：{0}</translation>
  </message>
  <message>
   <source>Your tries will be listed here.</source>
   <translation>你的每次练习都会列在这里。</translation>
  </message>
  <message>
   <source>Your voice stays on this computer.</source>
   <translation>你的声音只留在这台电脑上。</translation>
  </message>
  <message>
   <source>Yours</source>
   <translation>我的</translation>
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
   <source>noun</source>
   <translation>名词</translation>
  </message>
  <message>
   <source>verb</source>
   <translation>动词</translation>
  </message>
  <message>
   <source>{0} cannot be opened: {1}.</source>
   <translation>无法打开 {0}：{1}。</translation>
  </message>
  <message>
   <source>{0} cannot be read as a table. Save it as XLSX or as CSV UTF-8.</source>
   <translation>无法把 {0} 当作表格读取。请另存为 XLSX 或 CSV UTF-8。</translation>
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
   <source>{0} is a hand-in. A teacher opens it on the Teacher page.</source>
   <translation>{0} 是学生提交的作业。请老师在“教师”页面打开它。</translation>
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
   <source>{0} sone</source>
   <translation>{0} 宋</translation>
  </message>
  <message>
   <source>{0} unpacks to more than 2 GB, the limit. Ask for a smaller file.</source>
   <translation>{0} 解压后超过 2 GB 的上限。请让对方发一个小一些的文件。</translation>
  </message>
  <message>
   <source>{0} was made by a newer Stress Tutor. Install the newest version to open it.</source>
   <translation>{0} 由更新版本的 Stress Tutor 生成。请安装最新版本再打开。</translation>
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
   <source>{0}: feedback for {1}. Reviews: {2}.</source>
   <translation>{0}：给 {1} 的反馈。批改：{2}。</translation>
  </message>
  <message>
   <source>{0}: nothing new.</source>
   <translation>{0}：没有新内容。</translation>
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
   <source>“{0}” was not heard. Say it again, clearly.</source>
   <translation>没有听到“{0}”。请清楚地再读一遍。</translation>
  </message>
  <message>
   <source>“{0}…” is too long for a word. Type English, with spaces between words.</source>
   <translation>“{0}…”太长，不像一个单词。请输入英文，单词之间加空格。</translation>
  </message>
 </context>
</TS>