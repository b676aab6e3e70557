# `cargo build --release && vhs demo.tape` records docs/demo.gif.
Output docs/demo.gif

Set FontFamily "JetBrains Mono, DejaVu Sans Mono"
Set FontSize 14
Set LetterSpacing 0
Set Width 760
Set Height 490
Set Padding 12
Set Framerate 20
Set TypingSpeed 60ms
Set CursorBlink false

# The recorder does not capture the layer that holds pictures.
Hide
Type "export LANG=C.UTF-8 COLORTERM=truecolor PATH=$PWD/target/release:$PATH; clear"
Enter
Type "queens --animate --graphics off"
Enter
Sleep 300ms
Show

# The first dead end, and the search gathering pace
Sleep 22s

# On to the first solution
Enter
Sleep 2.5s

# Browse, and see the solutions together
Type "a"
Sleep 1s
Right@900ms 3
Type "v"
Sleep 1s
Right@500ms 2
Down
Sleep 1.5s
