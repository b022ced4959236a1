//! What only the browser has cause to say.

tromino_words::messages! {
    NO_FULLSCREEN: "Full screen is not allowed here. An iframe needs allow=\"fullscreen\".", "此处不允许全屏。iframe 需要加上 allow=\"fullscreen\"。";
    NOT_TEXT: "That is not a text file. Paste the output, or save it as .txt.", "这不是文本文件。请粘贴输出，或把它存为 .txt。";
    UNREADABLE_FILE: "The browser could not read that file.", "浏览器无法读取这个文件。";
}
