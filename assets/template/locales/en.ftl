title = GAME_TITLE
help = Take turns to remove one, two or three stones from the row. Whoever takes the last stone wins.

# The label of a button.
move = Take { $move }
played = { $name } took { $move }.
refusal-cannot-take = You can take from 1 to { $most }.

stones-left =
    { $count ->
        [0] No stones left
        [one] One stone left
       *[other] { $count } stones left
    }
to-play = { $name } to play
