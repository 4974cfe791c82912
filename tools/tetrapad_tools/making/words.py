"""Everything that is printed on paper. The Chinese is model-written, with the designer's own terms."""

_ENGLISH = {
    "language": "en",
    "crisis": "Crisis on Touching",
    "crisis.note": "2 to 5 players, about 20 minutes, age 10 and up. Version 1.1, "
    "from the 4rdp blog: 4rdp.blogspot.com",
    "set": "Set up",
    "set.rule": "Sit in a circle: red is seat 1, then orange, yellow, green and blue, clockwise. Take the seven pieces "
    "of your colour, and leave the white T in the box. If you are two, one plays seats 1 and 3 and the other 2 and 4. "
    "Stand the pawns on 0 and shuffle the task cards. You may always rotate a piece. Turning it over mirrors it, and "
    "hides its colour.",
    "opening": "Opening",
    "opening.rule": "Starting with seat 1, take two pieces from the next seat and put them anywhere, the first face up "
    "and the second face down. They score nothing.*",
    "rounds": "Rounds",
    "rounds.rule": "A game has five rounds, and a short one three. Turn up a task card. In turn, place one piece as it "
    "says, and lay your pawn down. Except under Open, your piece may touch other things as well, and it keeps its "
    "colour when it goes face down. A face-down neighbour satisfies Back alone.*",
    "score": "Score",
    "score.rule": "Count the pieces that yours touches, at an edge or a corner, and add 1 if it touches the frame. Move"
    " your pawn on by that much.",
    "claims": "Claims",
    "claims.rule": "Put a claim token on the number that you scored (0 too*). Once a number has a token for every seat,"
    " a spot worth that much is closed. If you have no allowed spot, put a piece anywhere, the way up that the card "
    "says, and take −1 without a token. If nothing fits at all, just take the −1.*",
    "order": "Order",
    "order.rule": "Seat 1 leads the first round. Later the lowest total leads, and a tie goes to the first of the tied "
    "seats clockwise from the previous leader, who comes last in that count.* The rest follow in rising order of their "
    "totals at the start of the round, with ties clockwise from the new leader.*",
    "last": "Last round",
    "last.rule": "Instead of using your hand, lift anyone's face-down piece and play it under the card. You cannot "
    "change your mind.* The piece's own colour decides Same colour and Other colour, and that colour's seat gets the "
    "points or the −1.* It may go back where it was. If it fits nowhere, it stays off.*",
    "winner": "Winner",
    "winner.rule": "The highest total wins, and of those tied, the seat that moved later in the last round. Two players"
    " do not add their seats together: whoever has the winning seat wins.",
    "rulings": "* The published rules are silent here, so this is tetrapad's ruling. The standard deck of task cards "
    "is partly a reconstruction.",
    "printing": "Print at actual size, on one side only. This line should be {} mm long.",
    "board": "Board",
    "board.note": "The grey border is the frame.",
    "track": "Score track",
    "track.note": "Pawns and claim tokens both go here. After 11 comes 0 again: note 12 points for each lap.",
    "card": "Task card",
    "pieces": "Pieces",
    "more pieces": "Pieces, pawns and claim tokens",
    "pieces.note": "Glue to thick card before cutting out, "
    "so that the backs all look alike and no colour shows through.",
    "pawns": "Pawns: fold into a tent, and glue one white foot over the other.",
    "tokens": "Claim tokens",
    "token": "claim",
    "red": "red",
    "orange": "orange",
    "yellow": "yellow",
    "green": "green",
    "blue": "blue",
    "cards": "Task cards",
    "cards.note": "In each picture, the new piece is the red T with the thick edge.",
    "open": "Open",
    "open.card": "Share no edge with a piece or the frame. Corners may touch.",
    "frame": "Frame",
    "frame.card": "Share an edge with the frame.",
    "back": "Back",
    "back.card": "Share an edge with a face-down piece.",
    "same": "Same colour",
    "same.card": "Share an edge with a face-up piece of the same colour.",
    "other": "Other colour",
    "other.card": "Share an edge with a face-up piece of another colour.",
    "up": "Face up",
    "down": "Face down",
    "worksheet": "4rdp puzzles",
    "worksheet.note": "Fill each board with the pieces below it. Use each once. Turn them as you like, but not over.",
    "name": "Name",
    "code": "Code {} on the console, {}",
    "easy": "easy",
    "medium": "medium",
    "hard": "hard",
    "expert": "expert",
    "answers": "Answers",
    "answers.note": "Grey pieces were given. A puzzle may have other answers too.",
}

_CHINESE = {
    "language": "zh-Hant",
    "crisis": "觸觸危機",
    "crisis.note": "2 至 5 人，約 20 分鐘，10 歲以上。1.1 版，出自 4rdp 部落格：4rdp.blogspot.com",
    "set": "準備",
    "set.rule": "1 至 5 號座位順時針入座，依序各拿紅、橙、黃、綠、藍色的七個拼塊。"
    "兩人對戰時使用四個座位：一人坐 1、3 號，另一人坐 2、4 號。白色的 T 不使用。把棋子立在 0 分，並將任務卡洗勻。"
    "拼塊可以任意旋轉；反拼時左右相反，也看不到顏色。",
    "opening": "開局",
    "opening.rule": "從 1 號座位開始，每個座位從下一個座位的手中拿兩個拼塊，放在任意位置：先正拼一個，再反拼一個。"
    "開局不計分。*",
    "rounds": "回合",
    "rounds.rule": "共五回合，短局三回合。每回合翻開一張任務卡，每個座位依卡片的要求放一個拼塊，再把自己的棋子放倒。"
    "除了規定的接觸之外，也可以有其他接觸。新拼塊即使反拼，顏色仍以正面為準。相鄰的反拼拼塊只符合「反接」。*",
    "score": "計分",
    "score.rule": "新拼塊的邊或角每碰到一個拼塊得 1 分；碰到邊框得 1 分，只算一次。依得分移動自己的棋子。",
    "claims": "佔分",
    "claims.rule": "在這一手所得的分數上放一枚佔分標記（0 分也算*）。標記數量達到座位數時，這個分數就佔滿了，"
    "不可再下出這個分數。沒有合法位置時，必須依卡片規定的正反面把一個拼塊放在任意位置，得 −1 分，不佔分。"
    "若完全放不下，仍然得 −1 分。*",
    "order": "順序",
    "order.rule": "第一回合從 1 號座位開始。之後每回合由總分最低者先下；同分時，從上一回合首家的下一位起順時針數，"
    "先數到者先下。其餘座位依回合開始時的總分由低到高進行，同分則從新的首家起依順時針排序。*",
    "last": "最後一回合",
    "last.rule": "不從手中出拼塊，而是拿起盤面上任何一個反拼的拼塊（不論是誰的），依任務卡重新放下。拿起後不可反悔。*"
    "「同色」與「異色」以拿起的拼塊顏色為準，得分或 −1 分也歸該顏色。*可以放回原位；若無處可放，就留在盤外。*",
    "winner": "勝負",
    "winner.rule": "總分最高的座位獲勝；同分時，最後一回合較晚下的座位獲勝。兩人對戰時不加總分數，"
    "擁有獲勝座位的玩家獲勝。",
    "rulings": "* 原始規則沒有說明，這是 tetrapad 的裁定。標準任務卡有一部分是推測重建的。中文由語言模型撰寫。",
    "printing": "請以實際大小單面列印。下面這條線應為 {} 公釐長。",
    "board": "棋盤",
    "board.note": "灰色的外圍就是邊框。",
    "track": "計分軌",
    "track.note": "棋子和佔分標記都放在這裡。11 之後回到 0，每繞一圈請記下 12 分。",
    "card": "任務卡",
    "pieces": "拼塊",
    "more pieces": "拼塊、棋子與佔分標記",
    "pieces.note": "先貼在厚紙板上再剪下，背面才會一模一樣，也不會透出顏色。",
    "pawns": "棋子：摺成帳篷形，再把兩片白色底座疊起來黏好。",
    "tokens": "佔分標記",
    "token": "佔分",
    "red": "紅",
    "orange": "橙",
    "yellow": "黃",
    "green": "綠",
    "blue": "藍",
    "cards": "任務卡",
    "cards.note": "每張圖中，粗框的紅色 T 是新放的拼塊。",
    "open": "空接",
    "open.card": "邊不可貼著任何拼塊或邊框，角可以相碰。",
    "frame": "邊框",
    "frame.card": "邊要貼著邊框。",
    "back": "反接",
    "back.card": "邊要貼著反拼的拼塊。",
    "same": "同色",
    "same.card": "邊要貼著同色的正拼拼塊。",
    "other": "異色",
    "other.card": "邊要貼著異色的正拼拼塊。",
    "up": "正拼",
    "down": "反拼",
    "worksheet": "4rdp 益智拼圖",
    "worksheet.note": "用下方的拼塊填滿每個棋盤，每個拼塊用一次。可以旋轉，但不可翻面。",
    "name": "姓名",
    "code": "遊戲機代碼 {}，{}",
    "easy": "簡單",
    "medium": "中等",
    "hard": "困難",
    "expert": "專家",
    "answers": "解答",
    "answers.note": "灰色是題目給定的拼塊。有些題目不只一種解法。",
}

WORDS = {"en": _ENGLISH, "zh_tw": _CHINESE}
