### Model-translated from the English. Corrections are welcome: see docs/languages.md.

learn-tab = 教程
learn-title = 学玩蜘蛛纸牌
learn-lead = 学会规则只要一分钟，玩透四种花色却要一辈子。
learn-take-lesson = 开始学习
learn-chapters = 目录

learn-example-run = 同花色且按顺序：三张可以一起移动。
learn-example-mixed = 红桃可以放在黑桃上，但黑桃不能跟着一起移动。
learn-example-broken = 发牌后顺序乱了：只有 Q 能移动。

learn-rules = 规则
learn-rules-lead = 共 104 张牌，其中 54 张排成十列，大多背面朝上，另外 50 张是备用牌。收齐八组从 K 到 A 的同花色顺子，你就赢了。
learn-rules-rank = <b>一张牌可以放到任何点数比它大 1 的牌上。</b>不限花色。A 上不能放牌。
learn-rules-run = <b>同花色的顺子可以一起移动。</b>可以拿整组，也可以只拿下面的一段。
learn-rules-gap = <b>空列可以放任何牌。</b>K 只能移到空列。
learn-rules-turn = <b>暗牌露出来就会自动翻开。</b>开局共有 44 张暗牌。
learn-rules-deal = <b>发牌时，每列各加一张。</b>一共能发五次。发牌前要先填满空列，除非桌上不足十张牌。
learn-rules-clear = <b>同花色从 K 排到 A，就会立即收走。</b>被它压住的牌随之露出。
learn-rules-undo = <b>撤销不限次数。</b>移动、发牌和收走的顺子都能撤销。房主可以禁止撤销亮出过新牌的操作。

learn-scoring = 计分与比赛
learn-scoring-lead = 起始 500 分。每走一步扣 1 分，每收齐一组加 100 分，所以 110 步获胜可得 1,190 分。
learn-scoring-undo = <b>撤销也算一步。</b>走一步再撤销，就只剩 498 分。发牌不扣分；撤销收齐的顺子，那 100 分也会扣回。
learn-scoring-same-cards = <b>同场比赛，人人的牌都一样。</b>别人动不了你的牌。获胜者先比得分，再比用时，所以先完成的不一定是第一名。
learn-scoring-progress = <b>有进展总比不动强。</b>没完成的人先比收齐的组数，再比谁剩的暗牌少，最后才比得分。
learn-scoring-closing = <b>一有人获胜，就进入收尾时间。</b>其他人通常还有三分钟；如果获胜者用时的一半更长，则以它为准。
learn-scoring-par = <b>标准分是求解器的最好成绩。</b>它看得到所有暗牌，能接近这个分数就很厉害了。

learn-ways = 比赛方式
learn-ways-lead = 不管怎么比，大家玩的都是同一牌局，每一步都由服务器核对。
learn-ways-quick = <b>快速赛几秒就能开始。</b>对手是此刻在线的玩家，空位由机器人补上。成绩计入排名。
learn-ways-sprint = <b>冲刺赛是短版的快速赛。</b>最快收齐三组的人获胜。两种或四种花色时，一组就够了。
learn-ways-friends = <b>开个房间，和好友比赛。</b>把链接发给大家，人齐了就开始。
learn-ways-challenge = <b>挑战赛不用同时在线。</b>开放期间每人玩一次，旁边会同步显示先玩的人的进度。
learn-ways-series = <b>系列赛累计多场成绩，决出冠军。</b>参赛得 1 积分，每胜过一人再得 1 积分。联赛就是由挑战赛组成的系列赛。
learn-ways-daily = <b>每日牌局，人人相同。</b>只有第一次挑战计入成绩，往日的牌局都在日历里。

learn-one-suit = 一种花色
learn-one-suit-lead = 所有顺子都能移动，关键是多翻牌、不浪费步数。
learn-one-suit-turn = <b>优先走能翻牌的一步。</b>如果不止一种走法，就挖暗牌最少的那列。
learn-one-suit-high = <b>先移大牌。</b>先把 9 放到 10 上，再把 8 放到 9 上，这样 8 只用移一次。
learn-one-suit-gap = <b>尽早清出空列。</b>有了空列，就能挪开挡路的牌，把顺序理好。

learn-two-suits = 两种花色
learn-two-suits-lead = 现在，接错花色会锁住被压着的牌。有好处时才混花色。
learn-two-suits-suit = <b>先接同花色的牌。</b>这样不会束缚手脚，还可能翻出更好的牌。
learn-two-suits-mess = <b>把杂牌集中在少数几列。</b>杂牌放到牌多的一两列上，牌少的列留着清空。
learn-two-suits-sort = <b>趁有空列赶紧理牌。</b>把杂色顺子的一段暂放进去，其余的接到同花色上，再把空列腾回来。

learn-four-suits = 四种花色
learn-four-suits-lead = 能接上的牌里，只有四分之一是同花色。混花色在所难免，而要分开它们只能靠空列。
learn-four-suits-gap = <b>一个空列比翻一张牌更值钱。</b>彻底占用它之前，先把所有“借用一下就还”的走法走完。
learn-four-suits-high = <b>非混不可时，从大牌开始。</b>Q 接在别的花色的 K 上，后面还能接一长串；2 接在别的花色的 3 上，就只能再接一张 A。
learn-four-suits-count = <b>主攻一种花色前，先数一数。</b>如果十三个点数都已露面，为收齐它而打乱别的列也许值得。
learn-four-suits-tidy = <b>每次发牌前先整理。</b>十张新牌会盖住所有列，整齐的顺子最容易挖出来。

learn-mistakes = 常见失误
learn-mistakes-lead = 输掉的局，大多输在看似无害的一步上。
learn-mistakes-deal = <b>发牌太早。</b>把十列再看一遍。一发牌，漏掉的走法就全被盖住了。
learn-mistakes-move = <b>能走就走。</b>一步若不翻牌、不接顺、也不腾位置，就只是白扣一分。
learn-mistakes-king = <b>把 K 放进唯一的空列。</b>整组收齐之前，它会一直占着。除非换来的好处抵得上一列，否则别放。
learn-mistakes-ace = <b>用 A 压住有用的牌。</b>A 移走之前，这一列什么都接不了。
learn-mistakes-undo = <b>撤销不计代价。</b>偷看一次要扣两分。能换来获胜就很划算，比分接近时可就贵了。

learn-expect = 胜算如何
learn-expect-lead = 除非你关掉这个选项，这里的牌局都有解。但有解不代表你一定找得到：求解器是知道暗牌的。
learn-expect-one = <b>一种花色：</b>稍加留心，几乎每局都能赢。
learn-expect-two = <b>两种花色：</b>起初会常输，练熟了大多能赢。
learn-expect-four = <b>四种花色：</b>不用撤销的话，高手大约三局赢一局。输是常事，比赛仍会按你的进度排名。
