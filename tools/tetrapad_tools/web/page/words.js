// The page's own words: English, then Traditional Chinese, which is model-written. The console has its own.

const WORDS = {
  loading: ["Starting…", "啟動中…"],
  unloaded: [
    "The console could not be loaded.\n\nCheck the connection, then press any key.",
    "無法載入遊戲機。\n\n請檢查網路，再按任何鍵。",
  ],
  hang: [
    "Stopped: some code ran for five seconds without finishing.\n\nPress any key to restart.",
    "已停止：有程式執行了五秒還沒結束。\n\n按任何鍵重新啟動。",
  ],
  crash: ["Stopped by an error.\n\n{}\n\nPress any key to restart.", "發生錯誤，已停止。\n\n{}\n\n按任何鍵重新啟動。"],
  elsewhere: [
    "tetrapad is open in another tab.\n\nPress any key to play here.",
    "tetrapad 已在另一個分頁開啟。\n\n按任何鍵改在這裡玩。",
  ],
  unsaved: [
    "This browser's storage is full or blocked. Delete a finished game, or download your work before you leave.",
    "瀏覽器的儲存空間已滿或被封鎖。請刪掉一份棋譜，或在離開前下載你的作品。",
  ],
  updated: ["A new version is ready. Reload the page to use it.", "有新版本了，重新載入網頁即可使用。"],
  close: ["Close", "關閉"],
  screen: ["The console's screen", "遊戲機的螢幕"],
  up: ["Up", "上"],
  down: ["Down", "下"],
  left: ["Left", "左"],
  right: ["Right", "右"],

  "link.bad": ["This link cannot be opened: {}", "無法開啟這個連結：{}"],
  "link.unknown": ["it should end in #puzzle=… or #record=…", "結尾應該是 #puzzle=… 或 #record=…"],
  "link.empty": ["there is nothing after the = sign", "等號後面沒有內容"],
  "link.long": ["a link holds at most {} characters", "連結最多只能有 {} 個字"],
  "link.off": ["the console has stopped", "遊戲機已停止"],

  share: ["Share", "分享"],
  "share.record": ["Game record", "棋譜"],
  "share.puzzle": ["Puzzle code", "題號"],
  "share.text": ["What the link carries", "連結的內容"],
  "share.paste": ["Start a game to share it, or paste a record here.", "開始一局來分享，或在這裡貼上棋譜。"],
  "share.link": ["Link", "連結"],
  "share.copy": ["Copy link", "複製連結"],
  "share.copied": ["Copied", "已複製"],
  "share.open": ["Open here", "在這裡開啟"],
  download: ["Download", "下載"],

  help: ["Help", "說明"],
  "help.touch": [
    "Tap what you want on the screen. Drag a piece from the tray, and let go to place it. Tap a piece in hand to turn it.",
    "直接點螢幕上的項目。把拼塊拖到盤面上，放開就會放置；點一下手上的拼塊可以旋轉。",
  ],
  "help.keys": [
    "The bottom of the screen shows which keys work, and you can tap them there.",
    "螢幕最下面會顯示現在可以按的鍵，也可以直接點。",
  ],
  "help.move": ["Move", "移動"],
  "help.a": ["Choose, place", "選擇、放下"],
  "help.b": ["Back, turn. Hold it to put a piece back", "返回、旋轉。按住可放回拼塊"],
  "help.x": ["Jump to the next legal spot", "跳到下一個可放的位置"],
  "help.y": ["Turn the other way", "反方向旋轉"],
  "help.saves": [
    "Games are saved in this browser after every move. Nothing is sent anywhere.",
    "每走一步都會存在這個瀏覽器裡，不會傳到任何地方。",
  ],
  "help.credits": [
    "The 4rdp puzzle is by the author of the 4rdp blog. tetrapad runs on MicroPython.",
    "4rdp 拼圖由 4rdp 部落格的作者設計。tetrapad 以 MicroPython 執行。",
  ],
  "help.licences": ["Licences", "授權條款"],

  editor: ["Code", "程式"],
  "editor.file": ["Game file", "遊戲檔案"],
  "editor.text": ["Python code", "Python 程式碼"],
  "editor.play": ["Play", "開始玩"],
  "editor.new": ["New", "新增"],
  "editor.open": ["Open", "開啟"],
  "editor.delete": ["Delete", "刪除"],
  "editor.hint": [
    "Change a rule, then press Play or Ctrl+Enter. What your code prints appears here.",
    "改一條規則，再按「開始玩」或 Ctrl+Enter。程式印出的文字會顯示在這裡。",
  ],
  "editor.name": ["What is the new game called?", "新遊戲叫什麼名字？請用英文字母或數字。"],
  "editor.bad_name": [
    "“{}” will not do: a name has up to {} English letters, digits, - or _",
    "不能用「{}」：名字最多 {} 個字，只能用英文字母、數字、- 和 _",
  ],
  "editor.taken": ["There is a {} already.", "已經有 {} 了。"],
  "editor.replace": [
    "Replace {} with this file? If not, it is opened as {}.",
    "要用這個檔案取代 {} 嗎？如果不要，會另存成 {}。",
  ],
  "editor.renamed": ["{} is called {} here.", "{} 在這裡的名字是 {}。"],
  "editor.not_text": ["{} is not UTF-8 text of up to {} bytes.", "{} 不是 {} 位元組以內的 UTF-8 文字檔。"],
  "editor.sure": ["Delete {} for ever?", "要永久刪除 {} 嗎？"],
  "editor.hang": [
    "Stopped after five seconds. Is there a loop that never ends?",
    "執行五秒後已停止。是不是有永遠不會結束的迴圈？",
  ],
};
const LANGUAGES = ["en", "zh-Hant"];

let column = navigator.language.startsWith("zh") ? 1 : 0;

export function say(key, ...fillings) {
  return WORDS[key][column].replaceAll("{}", () => fillings.shift());
}

/** Fills in the page's fixed words. With no `language`, it is the browser's. */
export function translate(language) {
  if (language) column = language.startsWith("zh") ? 1 : 0;
  document.documentElement.lang = LANGUAGES[column];
  for (const element of document.querySelectorAll("[data-say]")) element.textContent = say(element.dataset.say);
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", say(element.dataset.label));
  }
}
