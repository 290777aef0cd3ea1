### The maze. $cost is the hit points that a monster takes. Commands and their options are not translated.

title = Maze
summary = Find the exit on your own, past monsters and traps.
daily-title = Daily maze
size-small = Small maze
size-medium = Medium maze
size-large = Large maze
# At most 1,900 characters.
help =
    Lead your hero to the exit, alive, in at most { $steps } steps. Start with `/maze start`, then tap the arrows or use `/maze go`. The map fills in as you walk.

    🧭 **The compass** points to the exit as the crow flies. The corridors may not agree.
    👹 **Monsters** cost { $cost } hit points each, and then stay dead. You start with { $hp }, so the third is fatal. You hear a growl when one is behind an open door, but not which door.
    🚪 **Doors** are open, locked, or marked with an arrow: those lock behind you. Some are shortcuts. The others lead into a **trap**, which ends the game.

    {"**"}Care beats luck**
    - There is always a quiet way out, with no growl and no door that locks behind. It is seldom the shortest.
    - In a quiet room, no open door has a monster behind it. If you hear a growl, go round, or risk a fight to save steps.
    - A shortcut always heads the way the compass points. An arrow that does not is a trap.

    At the end you see the whole maze, with your path and a best one.
    `/maze daily` is the same maze for the whole server: one private attempt a day, and the fewest steps rank first. Its map stays secret.

## Descriptions of `/maze`, its subcommands and their options: at most 100 characters each.

description = Find your way out of a maze, past monsters and traps
command-start = Enter a new maze, on your own
command-go = Go through a door of the room that you are in
command-daily = Today’s maze, the same for the whole server: one private attempt, ranked by steps
option-name = Your hero’s name, up to { $max } characters; yours by default
option-hp = Hit points, from { $min } to { $max } ({ $usual } by default); each monster costs { $cost }
option-size = How big a maze; medium by default
option-direction = north, south, east or west; n, up and the like work too

## A direction on its own. `/maze go` suggests the first four, so list them in the sdk folder's `typed-north` and the rest.

bearing-north = north
bearing-south = south
bearing-east = east
bearing-west = west
bearing-north-east = north-east
bearing-north-west = north-west
bearing-south-east = south-east
bearing-south-west = south-west

## Where something lies: the $at of `hint` and `leg`.

at-north = north
at-south = south
at-east = east
at-west = west
at-north-east = north-east
at-north-west = north-west
at-south-east = south-east
at-south-west = south-west

## Where the hero goes: the $towards of `goes`, and the $ways of `refusal-locked`.

towards-north = north
towards-south = south
towards-east = east
towards-west = west

## On the four buttons, and in an exported path.

initial-north = N
initial-south = S
initial-east = E
initial-west = W

## Words that players type in `/maze go`, with spaces between them. Those of every language work for everybody.

# Skipped, as in "go to the north".
typed-fillers = go to the
# The two halves of a diagonal such as "north-east", which gets `refusal-diagonal`.
typed-diagonal-start = n north s south
typed-diagonal-end = e east w west

## The story of a step.

# The $name of a hero who has none.
hero = The hero
enters = { $name } enters the maze.
goes = { $name } goes { $towards }.
locked-behind = The door locks behind.
fought = A monster! It falls, at a cost of { $cost } hit points.
ending-escaped = Daylight: this is the exit. Congratulations!
ending-slain = A monster, and one too many: no hit points are left. Bravely fought, and better luck next time!
ending-trapped = It is a trap: no way leads from here to the exit. Hard luck! You will do better next time.
ending-exhausted = That makes { $steps } steps, and no hero can walk further. Better luck next time!
perfect = No way out was shorter.
best =
    { $count ->
        [one] The best way out takes { $count } step.
       *[other] The best way out takes { $count } steps.
    }

## How things stand.

steps =
    { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }
hit-points =
    { $count ->
        [one] { $count } hit point
       *[other] { $count } hit points
    }
hint = The exit lies to the { $at }.
growl = A monster growls behind an open door.
quiet = All is quiet.
doors-open = Open: { $directions }.
doors-oneway = Will lock behind: { $directions }.
doors-locked = Locked: { $directions }.

## What a door leads to. Up to three are joined by commas, in at most 80 characters.

leads-back = back to a visited room
leads-on = into a new room
leads-one-way = locks behind you
leads-to-monster = a monster may be there

## A step to confirm. $leads is what the door leads to.

preview = You go **{ $direction }**: { $leads }.
preview-fatal = You would not survive a fight.
preview-last-step = This is your last step: you lose unless it reaches the exit.

## The map in plain words, for screen readers and exports.

position-entrance = The hero is at the entrance.
# $legs is one or two of `leg`.
position = The hero is { LIST($legs) } of the entrance.
leg =
    { $count ->
        [one] { $count } room { $at }
       *[other] { $count } rooms { $at }
    }
visited = Rooms visited: { $count }.
whole-maze = The map shows all { $count } rooms, with the hero’s path and a best one.
path = Path: { $initials }
best-path = Best path: { $initials }
# Keep the signs, here and in the next: the map uses them in every language.
diagram-key = @ hero, E entrance, ? unexplored, ! growl heard, x slain monster, < > ^ v locks behind
diagram-final-key = @ hero, E entrance, * exit, M monster, x slain, # trap, . path, (best path), < > ^ v locks behind

## Why a move is refused.

refusal-over = This maze is over. `/maze start` makes a new one.
refusal-locked = The { $direction } door is locked; trying it cost you nothing. You can go { LIST($ways, type: "disjunction") }.
refusal-diagonal = No door is in a corner. Go one way at a time: `north`, `south`, `east` or `west`.
refusal-no-such-direction = That is not a direction. Type `north`, `south`, `east` or `west`; `n`, `up` and the like work too.

## Drawn in the pictures, where there is little more room than the English takes.

# Beside the number, which is drawn apart.
picture-steps =
    { $count ->
        [one] step
       *[other] steps
    }
picture-exit = Exit
# Said of the exit.
picture-found = Found!
picture-growl = A monster growls nearby
picture-quiet = All is quiet
picture-ending-escaped = Out of the maze!
picture-ending-slain = Slain by a monster
picture-ending-trapped = Caught in a trap
picture-ending-exhausted = Too tired to go on
picture-abandoned = Maze abandoned
# This and the next two are said of a door.
picture-key-open = Open
picture-key-oneway = Locks behind
picture-key-locked = Locked
picture-key-entrance = Entrance
picture-key-growl = Growl heard
# Said of a monster.
picture-key-slain = Slain
picture-key-monster = Monster
picture-key-trap = Trap
picture-key-path = Your path
picture-key-best = Best: { $count } steps
picture-help-title = Reach the exit alive
picture-help-compass = The compass points to the exit
picture-help-monster = A monster costs { $cost } hit points
picture-help-growl = You hear it from the next room
picture-help-oneway = This door locks behind: shortcut or trap?
picture-help-trap = A trap ends the game
# Not drawn: it describes the help picture for a screen reader.
picture-help-alt = A small maze with a hero, an exit, a monster and a trap. The compass points to the exit. A monster costs { $cost } hit points, and is heard from the next room. A door with an arrow locks behind you, and is a shortcut or leads into a trap, which ends the game.

## Lessons. Each has one sentence that says what to do, then what is said after the right step, and after any other.

lesson-compass-task = The compass says that the exit lies north-east: take the open door that brings you closer.
lesson-compass-done = Well done. The map fills in as you walk, and each ? is a room that you have not seen.
lesson-compass-retry = That leads away from the exit. North is locked, so try east.
lesson-growl-task = A monster growls behind one of the new doors, and you are too weak to fight: go back the way you came.
lesson-growl-done = Wise! Each fight costs { $cost } hit points, and there is always a quiet way round.
lesson-growl-retry = Brave, but you cannot tell which new door hides the monster. The room to the north is safe.
lesson-trap-task = The arrow is a door that locks behind you, and it points away from the exit: go on to a new room without it.
lesson-trap-done = Trap avoided! An arrow can only be a shortcut when it heads the way the compass points.
lesson-trap-retry = Not that way: south is a trap, and west only leads back. Try the plain door to the east.
lesson-exit-task = The compass now says plain north, so the exit is in your column: head straight for it.
lesson-exit-done = Daylight! You are ready for a maze of your own.
lesson-exit-retry = You are very close. Follow the compass: it points straight up.

## The review.

# Buttons.
review-summary = Summary
review-label = Step { $step }
review-ending-escaped = You got out in { steps }.
review-ending-slain = You were slain after { steps }.
review-ending-trapped = You were trapped after { steps }.
review-ending-exhausted = You were still inside after { steps }.
review-ending-abandoned = The walk stopped after { steps }.
review-best-known = The shortest way through the rooms that you visited takes { steps }.
review-clean = You made no real mistake.
review-heeded = You took no needless risk.
review-mistakes =
    { $count ->
        [one] You made one real mistake: you passed over a warning of mortal danger.
       *[other] You made { $count } real mistakes: each time, you passed over a warning of mortal danger.
    }
review-bets =
    { $count ->
        [one] You took one fair bet against a warning, and { $lost ->
            [0] won it.
           *[other] lost it.
        }
       *[other] You took { $count } fair bets against a warning, and { $lost ->
            [0] won them all.
           *[other] lost { $lost }.
        }
    }
review-wasted = You could have saved { steps } in rooms that you already knew.
review-method = Each step is judged only on what you knew then. The best way takes knowing the whole map, so a longer path is no mistake.
review-method-daily = Each step is judged only on what you knew then. This is a daily maze: the rooms that you did not visit stay secret.
review-map-alt = The map, with your path and the warnings that you passed over.
review-then-alt = The map as you knew it then.
review-step-mistake = Step { $step }, { $towards }, was a mistake.
review-step-bet = Step { $step }, { $towards }, was a fair bet.
review-heard =
    { $doors ->
        [one] You heard a growl, and only that door could hide the monster.
       *[other] You heard a growl, and { $doors } doors could hide the monster.
    }
review-warning-growl = With { $hp } hit points, you could afford a fight.
review-warning-deadly = A fight costs { $cost } hit points, and you had only { $hp }.
review-warning-arrow = That door locks behind. It followed the compass, so it could be a shortcut or a trap.
review-warning-trap = That door locks behind, and the exit lay to the { $at }. An arrow that does not follow the compass is always a trap.
review-safe =
    { $count ->
        [0] The door to the { $at } was safe, and led somewhere new.
       *[other] A safe door to somewhere new was { steps } away.
    }
review-result-fought = The monster was there.
review-result-empty = Luck was with you: the monster was elsewhere.
review-result-trapped = It led into a trap.
review-result-shortcut = Luck was with you: it was a shortcut.

## Drawn in the review's pictures, with little room.

review-key-best = Best way
# The shortest way through the rooms visited.
review-key-known = Best you saw
review-secret = Stays secret
review-key-mistake = A mistake
review-key-bet = A fair bet
review-key-taken = The door you took
review-key-safe = A safe door
review-exit = exit to the { $at }
review-title-trap = An arrow against the compass
review-title-arrow = An arrow: shortcut or trap?
review-title-deadly = A growl, and too weak to fight
review-title-growl = A growl behind a door
