title = Blox
summary = Send pieces across a board with cards, to demolish towers and build taller ones.
# At most 1,900 characters. A line cannot start with a bare *, hence { "**" }.
help =
    { "**" }Demolish towers, build taller ones, score the most points.**
    You have 4 pieces and 5 secret cards. A card moves a piece exactly that far: ⬇️ S3 is 3 squares south. A piece never jumps over anything. From your reserve it enters by any column: A from the top with a ⬇️ card, B from the bottom with a ⬆️ card.

    { "**" }On your turn, do one thing**
    💥 **Demolish**: land on a tower as tall as the phase number, and pay a second card with that number. You get a point and a block for each level. Not while you hold 7 blocks or more.
    🏗️ **Build**: turn one of your pieces into a tower one level above the phase number. It costs that many blocks and a card with that number, and scores a point a level. The piece returns to your reserve.
    🥊 **Knock off**: land on an opposing piece to send it home, for 1 point.
    📥 **Add** a piece, or 👣 **move** one, to an empty square.
    🔄 **Exchange** all 5 cards.
    You then draw back to 5.

    { "**" }Three phases**
    Towers of 1 fall in phase 1, towers of 2 in phase 2, towers of 3 in phase 3. A phase ends when at most one of its towers is left. The game ends with the last phase, or after 100 turns in a row with no tower built or demolished.

    Start with `/blox challenge`, tap **Play**, then the button named after the square that you want. A red **!** marks a piece of yours that can be knocked off, and 🏁 a move that ends the game. `/learn` teaches all this in five minutes, and `/blox pause` keeps the game for later.

## Commands
## Descriptions of /blox, its subcommands and their options: at most 100 characters each.

description = Play Blox: demolish towers, then build taller ones
command-challenge = Challenge someone to a game of Blox
option-phases = How many phases to play: 1 is a short game, 3 (the default) a full one
option-position = A diagram file to start from, as /blox pause gives; the game is unrated
command-add = Bring a piece from your reserve onto an empty square
command-move = Move one of your pieces to an empty square
command-knockoff = Land on an opposing piece and send it back to its reserve, for 1 point
command-demolish = Land on a tower of this phase’s height and take its blocks
command-build = Turn one of your pieces into a tower, using your blocks
command-exchange = Swap your 5 cards for new ones; this takes your turn
command-pause = Set the game aside and get its diagram as a file
option-card = The card that moves the piece, such as S3 (3 squares south)
option-column = The column through which the piece enters, from 1 to 9
option-from = Your piece’s square, such as c3, or x7 to enter from your reserve through column 7
option-pay = A second card, whose number is the tower’s height; leave it out if only one fits
option-at = The square of the piece that becomes a tower, such as c3
option-build-card = A card whose number is the new tower’s height; leave it out if only one fits

## What players may type
## Words for the direction of a card, as in "south 3", between commas. Case and accents do not count.
## The words of every language are understood everywhere, and so are the arrows and N, S, E and W.
## Where two languages disagree, the player’s own decides.

typed-north = north, up
typed-south = south, down
typed-east = east, right
typed-west = west, left

## The terms of a challenge

terms-length =
    { $phases ->
        [1] Phase 1 only
        [2] Phases 1 and 2
       *[3] Full game: 3 phases
    }
variant =
    { $phases ->
        [1] Short game (1 phase)
        [2] Medium game (2 phases)
       *[3] Full game (3 phases)
    }
terms-imported = Starts from an imported position, in phase { $phase }: unrated
terms-challenger-is-b = The challenger plays B, whose hand the file shows
terms-hand-known = ⚠️ The file held the opponent’s hand (B), so the challenger may know it

## News and hints

opening = The game is on! Towers of { $phase } fall first.
new-phase = 🔔 **Phase { $phase }!** Now demolish towers of { $phase } and build towers of { $height }.
last-phase-over = 🏁 The last phase is over.
quiet-over = 🏁 { $turns } turns with no tower built or demolished: the game ends on points.
countdown =
    ⏳ The game ends in { $turns } { $turns ->
        [one] turn
       *[other] turns
    } unless a tower is built or demolished.
your-cards = Your cards:
hint-stock-full =
    With { $blocks } { $blocks ->
        [one] block
       *[other] blocks
    } you cannot demolish: build a tower first.
hint-only-exchange = None of these cards can be played: exchange them.
hint-best =
    You can score { $points } { $points ->
        [one] point
       *[other] points
    } this turn.
hint-no-pay = To demolish, you need a spare card numbered { $phase }.
hint-unpaid =
    { $towers ->
        [one] The tower on { LIST($squares) } is in reach, but you have no spare card numbered { $phase } to pay for it.
       *[other] The towers on { LIST($squares) } are in reach, but you have no spare card numbered { $phase } to pay for one.
    }
# $pieces are such as "c3 (N2, W1)": a square, and the cards that would do it.
hint-threats =
    { $count ->
        [one] Your piece on { LIST($pieces) } can be knocked off.
       *[other] Your pieces on { LIST($pieces) } can be knocked off.
    }
# What a move does to the game; it follows its subject. $own and $other are the final scores.
ending =
    ends the game: { $result ->
        [win] you win
        [lose] you lose
       *[draw] a draw,
    } { $own }–{ $other }
# $ending is the text above.
hint-ending =
    { $action ->
        [demolish] Demolishing now
        [knockoff] Knocking off now
       *[other] A move that scores nothing
    } { $ending }.

## The position in words
## For screen readers, and where a picture cannot be sent. $squares is such as "a1, c3".

phase = Phase { $phase } of { $phases }
to-move = { $name } to move.
over = The game is over.
stock =
    { $name }: { $points } { $points ->
        [one] point
       *[other] points
    }, { $blocks } { $blocks ->
        [one] block
       *[other] blocks
    }, { $reserve } { $reserve ->
        [one] piece
       *[other] pieces
    } in reserve
# $stock is the text above.
stock-and-pieces = { $stock }, on the board at { $squares }
towers = Towers of { $height }: { $squares }.
demolitions-left =
    { $count ->
        [one] { $count } more demolition ends
       *[other] { $count } more demolitions end
    } the { $ends ->
        [game] game
       *[phase] phase
    }.
# $cards is such as "N1×2, E3".
spent = Spent since the shuffle: { $cards }.
previewed = Shown, not yet played: { $move }.

## Moves on offer
## On buttons, in menus and in autocomplete. $to and $from are squares such as c3; $card and $pay are cards such as S3.

menu-more =
    { $moves } more { $moves ->
        [one] move
       *[other] moves
    }
button-exchange = Exchange cards
# $move is a button’s label, such as "c3 +1 (S2, N1)". Keep it short: it must fit across a phone.
button-ending =
    { $move } · { $result ->
        [win] you win
        [lose] you lose
       *[draw] draw,
    } { $own }–{ $other }
# In at most 80 characters. $ending is the text of that name.
with-ending = { $move } — { $ending }
offer-exchange = Exchange all 5 cards
offer-pause = Pause the game
offer-add = Bring a piece in to { $to }
offer-move = Move to { $to }
offer-knockoff = Knock off the piece on { $to }
offer-demolish = Demolish the tower on { $to }
offer-build = Build a tower on { $to }
# $offer is one of the texts above.
with-points =
    { $offer } (+{ $points } { $points ->
        [one] point
       *[other] points
    })
toward-north = north
toward-south = south
toward-east = east
toward-west = west
# Under a move in a menu, in at most 100 characters. $toward is one of the four texts above.
cost-journey =
    { $from ->
        [reserve] From your reserve
       *[square] From { $from }
    }, { $squares } { $squares ->
        [one] square
       *[other] squares
    } { $toward } with { $card }
cost-build =
    Costs { $blocks } { $blocks ->
        [one] block
       *[other] blocks
    } and { $card }; the piece returns to your reserve
cost-exchange = A fresh hand, but it takes your turn
# These two follow a move, on offer or just played.
means-card = with { $card }
means-journey =
    { $from ->
        [reserve] from the reserve
       *[square] from { $from }
    } with { $card }
# $journey is cost-journey or means-journey.
with-payment = { $journey }, paying { $pay }

## A move to confirm

# $ending is the text of that name.
preview-ending = This move { $ending }.
preview-blocks =
    You take its square and { $blocks } { $blocks ->
        [one] block
       *[other] blocks
    }.
preview-sent-home = You take its square, and it returns to its reserve.
preview-phase = Phase { $phase } then begins.
preview-exposed =
    { $count ->
        [one] Your piece on { LIST($squares) } could then be knocked off.
       *[other] Your pieces on { LIST($squares) } could then be knocked off.
    }

## Why a hint’s move is worth playing

reason-build = It turns { $points } blocks into { $points } points.
reason-demolish =
    { $points ->
        [one] It scores { $points } point, and gives you a block to build with.
       *[other] It scores { $points } points, and gives you as many blocks to build with.
    }
reason-knockoff = It scores 1 point, and your opponent must bring that piece in again.
reason-prepares =
    With the cards that you keep, this piece could { $action ->
        [build] become a tower on { $at }
        [knockoff] knock off the piece on { $at }
       *[demolish] demolish the tower on { $at }
    } next turn.
reason-escapes = That piece can be knocked off where it stands, and not where it goes.
reason-lines-up = From there, { $card } would reach the tower on { $at }.
reason-add = It puts one more piece in play.
reason-new-card = It trades { $card } for a new card, and keeps the other four.
reason-only-exchange = None of your cards can be played.
reason-nothing-scores = These cards score nothing now, and five new ones might.
reason-fresh-hand = It leaves the board as it is, and gives you five new cards.

## Moves just played
## $means is such as "from a3 with S2".

played-add = **{ $name }** brought a piece in to **{ $to }** { $means }
played-move = **{ $name }** moved to **{ $to }** { $means }
played-knockoff = **{ $name }** knocked off the piece on **{ $to }** { $means }
played-demolish = **{ $name }** demolished the tower on **{ $to }** { $means }
played-build = **{ $name }** built a tower on **{ $to }** { $means }
played-exchange = **{ $name }** exchanged all 5 cards
# $played is one of the texts above.
last-move = { $played }.
last-move-scored =
    { $played }: **+{ $points } { $points ->
        [one] point
       *[other] points
    }**.

## Why a move is refused
## Names of commands and options, between backticks, stay in English.

refusal-game-over = This game is over. Start another with `/blox challenge`.
refusal-not-your-turn = It is not your turn yet.
refusal-card-not-held = You hold no { $card }. `/hand` shows your cards.
refusal-reserve-empty = Your reserve is empty: all your pieces are on the board.
refusal-no-piece-there =
    You have no piece on { $at }. { $pieces ->
        [0] They are all in reserve.
       *[other] Yours are on { $squares }.
    }
refusal-wrong-entry = Your pieces enter heading { $toward }, with a card from { $letter }1 to { $letter }4.
refusal-off-board = { $card } from { $from } would leave the board.
refusal-tower-in-the-way = The tower on { $at } is in the way: pieces cannot jump.
refusal-piece-in-the-way = The piece on { $at } is in the way: pieces cannot jump.
refusal-own-piece = That lands on your own piece on { $at }.
refusal-wrong-height = The tower on { $at } is { $height } high, and only towers of { $phase } fall in phase { $phase }.
refusal-tower-unpaid = That lands on a tower ({ $at }). Demolishing it costs a second card numbered { $number }, and you have none to spare.
refusal-wrong-action =
    { $fits ->
        [add] That brings a piece in to an empty square ({ $at }).
        [knockoff] That lands on an opposing piece ({ $at }).
        [demolish] That lands on a tower ({ $at }).
       *[move] That lands on an empty square ({ $at }).
    }
refusal-stock-full = That lands on a tower, but you hold { $blocks } blocks and can only demolish with fewer than { $limit }.
refusal-too-few-blocks = A tower of { $height } takes { $height } blocks, and you have { $blocks }. Blocks come from demolishing.
refusal-wrong-number = { $card } cannot pay for a tower of { $number }: `{ $option }` must be a card numbered { $number }.
refusal-card-used-twice = You hold only one { $card }, and it cannot both move and pay.
refusal-no-card-fits =
    { $option ->
        [pay] Demolishing costs a second card numbered { $number }, and you have none to spare.
       *[card] Building costs a card numbered { $number }, and you hold none.
    }
# $cards are joined by the next text.
refusal-several-cards-fit = Which card do you spend? Set `{ $option }` to { $cards }.
either = { $first } or { $second }
refusal-bad-option =
    { $option ->
        [pay] `pay` must be a direction (N, S, E or W) and a number from 1 to 4, such as `N1`.
        [column] `column` must be a number from 1 to 9.
        [from] `from` must be a square from `a1` to `i9`, or for a piece in reserve `x` and its entry column, such as `x7`.
        [at] `at` must be the square of one of your pieces on the board, from `a1` to `i9`.
       *[card] `card` must be a direction (N, S, E or W) and a number from 1 to 4, such as `S3`.
    }

## What to do instead

advice-play = You can play { $command }.
advice-exchange = None of your cards can be played: use `/blox exchange`.
advice-others = `/hand` lists the moves that you can play.

## Why a challenge or its diagram file is refused
## A diagram is in English in every language: what is between backticks stays as it is.

refusal-bad-phases = `phases` must be 1, 2 or 3.
refusal-no-diagram = That file holds no Blox diagram. Send plain text starting with a line such as `Phase: 1`, as `/game export` gives.
refusal-diagram-too-long = That file is over 64 KiB. Send the diagram alone.
refusal-repeated-line = Line { $line } of the file repeats a setting. Keep only one.
refusal-second-diagram = A second diagram starts at line { $line }. Keep only the one that you want to play.
refusal-too-many-copies = Line { $line } of the file shows a fifth { $card }, but the deck has only 4.
refusal-past-last-phase = That position is already past phase { $phases }, so the game would be over. Set `phases` to at least { $phase }.
refusal-already-over = The game in that diagram is already over. Send a position that can still be played.
refusal-row-length =
    Line { $line } of the file has { $squares } { $squares ->
        [one] square
       *[other] squares
    }, but a row has 9.
# $player is A or B.
refusal-piece-count =
    { $player } has { $pieces } { $pieces ->
        [one] piece
       *[other] pieces
    } between the board and the reserve on line { $line }, but must have 4.
# In these two, $expected is one of the texts that follow them.
refusal-bad-line = Line { $line } of the file should be { $expected }.
refusal-diagram-cut-short = The diagram stops at line { $line }. Next should come { $expected }.
expected-phase = the phase, from 1 to 3, such as `Phase: 1`
expected-player-a = A’s points, from 0 to 999, such as `Player A: 4 pts`
expected-player-b = B’s points, from 0 to 999, such as `Player B: 4 pts`
expected-pieces-a = A’s reserve, such as `Pieces: A A`
expected-pieces-b = B’s reserve, such as `Pieces: B B`
expected-blocks = a stock of 0 to 9 blocks, such as `Blocks: 3`
expected-hand = a hand of 5 cards, such as `N1 W2 S1 W3 E4`, or `?? ?? ?? ?? ??`
expected-north = the word `North`
expected-row = one of the board’s 9 rows, each square being `.`, `1` to `4`, `A` or `B`
expected-south = the word `South`, after the board’s 9 rows
expected-turn = `Turn: A` or `Turn: B`
expected-phases = the number of phases, from 1 to 3, such as `Phases: 2`
expected-quiet = the turns with no tower changed, from 0 to 100, such as `Quiet: 12`

## In the picture
## Room is short: keep to about the length of the English.

# Under the score.
picture-points =
    { $points ->
        [one] pt
       *[other] pts
    }
picture-blocks =
    { $blocks } { $blocks ->
        [one] block
       *[other] blocks
    }
picture-to-play = To play
picture-exchanged = New cards
picture-phase = Phase { $phase }/{ $phases }
# These two read as one phrase, on two lines.
picture-demolish = Demolish { $count } more
picture-to-end =
    to end the { $ends ->
        [game] game
       *[phase] phase
    }
# $ending is the text of that name.
picture-would-end = This move { $ending }
picture-build = Build
# Under "Build": from 2 to 4 blocks.
picture-cost = for { $blocks } blocks
picture-quiet =
    Ends in { $turns } { $turns ->
        [one] turn
       *[other] turns
    } unless a tower falls or rises
picture-draw = It’s a draw
picture-no-result = Ended with no result
# After A or B, along the edge of the board.
picture-enters = enters here
picture-your-cards = Your cards
# These two follow a mark, as a key to those on the board.
picture-its-button = has a button
picture-threatened = can be knocked off
picture-only-exchange = No card fits
# Over a move that ends the game.
picture-result =
    { $result ->
        [win] Wins
        [lose] Loses
       *[draw] Draws
    }
picture-spent = Spent since the shuffle, out of 4 of each
# On the cards of a move to confirm.
picture-role-moves = moves
picture-role-pays = pays
picture-role-goes = goes

## In the help picture

picture-help-title = Blox: most points wins
picture-lesson-title-move = Enter or move
picture-lesson-text-move = Go exactly as far as the card says, jumping nothing. Enter from your own edge.
picture-lesson-title-demolish = Demolish
picture-lesson-text-demolish = Land on a gold tower and pay a card of its height. Take its blocks.
picture-lesson-title-build = Build
picture-lesson-text-build = Trade a piece, blocks and a card for a tower one higher than gold.
picture-lesson-title-knock-off = Knock off
picture-lesson-text-knock-off = Land on a rival piece to send it back to its reserve.
picture-help-phases = Gold towers can fall. When only one is left, the next phase starts.
# For screen readers, in at most 1,024 characters.
help-alt-text = Four examples from phase 1 of Blox. Enter or move: the card E3 takes a piece exactly three squares east. Demolish: E3 lands a piece on a tower of height 1, and a second card numbered 1 pays for it: 1 point and 1 block. Build: a card numbered 2 and two blocks turn a piece into a tower of height 2: 2 points. Knock off: E3 lands a piece on a rival piece, which goes back to its reserve: 1 point. Towers of height 1 fall in phase 1, of height 2 in phase 2 and of height 3 in phase 3; a phase ends when only one is left.

## Lessons
## A task is one sentence. The squares and cards are those of the lesson’s position.

lesson-task-enter = Your card ⬇️ S2 brings a piece in from the top, 2 squares down: pick a marked square, and tap the button with its name.
lesson-done-enter = You are on the board! After each move, you draw back to 5 cards.
lesson-retry-enter = That one swaps your cards, and we will come to it. Try **b5**.
lesson-task-move = A card moves a piece exactly as far as it says: take yours 3 squares east, with ➡️ E3.
lesson-done-move = Just so. Pieces never jump, which is why the tower on b2 kept you from playing ⬅️ W2.
lesson-retry-move = Not that one. Count 3 squares to the right of your piece: the mark there shows E3.
lesson-task-demolish = Gold towers can fall: land on the one on c6, and pay for it with a second card numbered 1.
lesson-done-demolish = Down it comes: 1 point, and 1 block to build with. Grey towers stay up in this phase.
lesson-retry-demolish = That is allowed, but scores nothing. Moves that score come first: look for 💥.
lesson-task-keep = Any card numbered 1 can pay: demolish the tower on d6, but keep ⬆️ N1, which leads on to the tower on c6.
lesson-done-keep = Well planned! Draw another 1 to pay with, and c6 can fall next.
lesson-retry-keep = Nearly. A button shows the card that moves, then the card that pays: find the 💥 without N1.
lesson-task-build = You have 2 blocks and a card numbered 2: turn your piece into a tower, for 2 points.
lesson-done-build = 2 points, and the piece is back in your reserve. Keep building: with 7 blocks, you cannot demolish.
lesson-retry-build = To build, the piece stays where it is. Tap the 🏗️ button with its square, **d5**.
lesson-task-knockoff = Land exactly on your opponent’s piece to knock it off, for 1 point.
lesson-done-knockoff = Back to its reserve it goes, and you paid no second card.
lesson-retry-knockoff = B is still there. It stands 4 squares east of you: look for 🥊.
lesson-task-escape = The red **!** warns that B can knock your piece off: move it out of B’s row.
lesson-done-escape = Safe! A piece reaches 4 squares at most, and only along its row or its column.
lesson-retry-escape = Your piece would still be in row d, within B’s reach. Try going north.
lesson-task-exchange = You can reach the tower on c6, but hold no 1 to pay for it: exchange your cards.
lesson-done-exchange = Five new cards. It takes your turn, so keep it for a poor hand.
lesson-retry-exchange = That draws only one new card. For five, use the 🔄 button, on the last row.
lesson-task-wait = The game ends when only one gold tower is left, and you trail 5–7: score without ending it.
lesson-done-wait = 7–7, and the game goes on. A move that would end it always shows 🏁 and the result.
lesson-retry-wait = Demolishing would lose 6–7, and moving scores nothing. Your 2 blocks are worth 2 points: look for 🏗️.
lesson-task-win = It is 7–7, with two gold towers left: end the game and win it.
lesson-done-win = You win 8–7! A longer game goes on to phase 2, where towers of 2 turn gold, cost a 2 and score 2, and then to phase 3.
lesson-retry-win = That would give B another turn. Look for 🏁: this time, it says that you win.

## The review: what was wrong with the move played. It follows the reason for the better one.

review-lost = Your move ended the game while you were behind.
review-passed-up =
    { $points ->
        [one] Your move scored 1 point less.
       *[other] Your move scored { $points } points less.
    }
review-exposed =
    { $count ->
        [one] Your move left the piece on { LIST($squares) } open to a knock-off.
       *[other] Your move left the pieces on { LIST($squares) } open to a knock-off.
    }
# Tags on the board.
picture-played = Played
picture-better = Better
