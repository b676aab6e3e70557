# `cargo build --release && vhs demo.tape` records docs/demo.gif.
Output docs/demo.gif

Set FontFamily "JetBrains Mono, DejaVu Sans Mono"
Set FontSize 14
Set LetterSpacing 0
Set Width 840
Set Height 570
Set Padding 12
Set Framerate 8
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
Type "m"
Sleep 500ms

# Watch, then rewind
Type "g1"
Enter
Type "a"
Sleep 4s
Space
Sleep 800ms
Left@150ms 12
Sleep 600ms
Enter
Sleep 1.5s

# A large repair
Type "q"
Type@30ms "queens 200 --animate --algorithm repair --speed 35"
Enter
Sleep 7s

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
