title = Pebbles
help = Take one to three pebbles. Whoever takes the last one wins.
move = Take { $move }
level-greedy = Greedy
refusal-too-many =
    { $left ->
        [one] Only one pebble is left.
       *[other] Only { $left } pebbles are left.
    }
