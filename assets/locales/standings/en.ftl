## The heading

format-knockout = Knockout
format-round-robin = Round robin
format-swiss = Swiss
format-contest = Contest
summary = { $format } · { $count ->
        [one] { $count } player
       *[other] { $count } players
    } · { $stage }
stage-open = not started
stage-running = round { $round } of { $rounds }
stage-over = finished
stage-cancelled = cancelled
winners = { $count ->
        [one] Winner: { LIST($names) }
       *[other] Winners: { LIST($names) }
    }
many-winners = { $count } players share first place

## A table

column-player = Player
column-points = Pts
column-record = W-D-L
tie-break-buchholz = Buchholz
    .short = BH
tie-break-sonneborn-berger = Sonneborn-Berger
    .short = SB
tie-break-head-to-head = Head-to-head
    .short = H2H
tie-break-wins = Wins
    .short = W
tie-break-score = Total score
    .short = TS
tie-break-key = { $short }: { $name }
decimal = { $value }
row = { $place } · { $name } · { $points } { $count ->
        [one] pt
       *[other] pts
    } ({ $wins } W, { $draws } D, { $losses } L)
withdrawn = { $name } (withdrawn)
players-left-out = { $count ->
        [one] { $count } more player is not shown
       *[other] { $count } more players are not shown
    }
struck-key = Struck out: withdrawn

## A bracket

round = Round { $round }
quarter-finals = Quarter-finals
semi-finals = Semi-finals
final = Final
bye = bye
part = Part { $part } of { $parts }, rounds { $from } to { $to } of { $rounds }
latest-rounds = Rounds before round { $from } are not shown
pairing-open = { $first } plays { $second }
pairing-bye = { $first } has a bye
pairing-won = { $winner } beat { $loser }
pairing-forfeit = { $winner } beat { $loser } by forfeit
pairing-neither = { $first } and { $second } are both out
pairings-left-out = { $count ->
        [one] { $count } more pairing is not shown
       *[other] { $count } more pairings are not shown
    }

## The export

csv-place = Place
csv-name = Name
csv-username = Username
csv-seed = Seed
csv-entry = Entry
csv-points = Points
csv-draws = Draws
csv-losses = Losses
csv-withdrawn = Withdrawn
csv-round = Round
csv-pairing = Pairing
csv-first = Moves first
csv-second = Moves second
csv-result = Result
csv-winner = Winner
csv-forfeit = Forfeit
csv-replays = Drawn matches
csv-yes = yes
result-open = not finished
result-bye = bye
result-won = win
result-draw = draw
result-neither = both lose
