# `cargo build --release && vhs demo.tape` records docs/demo.gif.
Output docs/demo.gif

Set FontFamily "JetBrains Mono, DejaVu Sans Mono"
Set FontSize 15
Set LetterSpacing 0
Set Width 960
Set Height 620
Set Padding 12
Set Framerate 12
Set TypingSpeed 60ms
Set CursorBlink false

Hide
Type "export LANG=C.UTF-8 PATH=$PWD/target/release:$PATH; clear"
Enter
Type "queens"
Enter
Sleep 500ms
Show

# Browse
Sleep 1.5s
Right@500ms 3
Type "r"
Sleep 1.2s
Type@700ms "rm"
Sleep 500ms

# Watch, then rewind
Type "g1"
Enter
Type "a"
Sleep 5s
Space
Sleep 800ms
Left@130ms 16
Sleep 600ms
Enter
Sleep 1.5s

# A large repair
Type "q"
Type@30ms "queens 200 --animate --algorithm repair --speed 30"
Enter
Sleep 8.5s

# Play
Type "n8"
Enter
Tab
Sleep 600ms
Right@150ms 3
Space
Down@150ms 2
Right@150ms 2
Space
Sleep 1.5s
Type "uo"
Sleep 1.8s
Type@260ms "i i i i i i i "
Sleep 2.5s
