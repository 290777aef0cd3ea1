### Time away. $date is a day and an hour.

## On a board, in /games, and in answer to a claim.

player = 🌴 { $who } is away until { $date }.
cannot-claim = { $who } is away until { $date }. Their clock is stopped, so you cannot claim against them meanwhile.
cannot-claim-yourself = You are away until { $date }, and cannot claim meanwhile. To come back now, use `/settings away:0`.

## /settings

about = Stop your clocks for this many days, up to { $most } a year; 0 to come back
gone = 🌴 You are away until { $date }. Your clocks and reminders are stopped on every server, and you can still move. To come back early, use `/settings away:0`.
already-late =
    ⌛ Your deadline had already passed in { $count ->
        [one] one game, which
       *[other] { $count } games, which
    } can be claimed until you move. See `/games`.
in-tournament = 🏆 You are in a tournament, and its clocks keep running. Keep playing there, or withdraw: a late player forfeits.
back = 👋 Welcome back. Your clocks are running again, and the time that you did not use is yours to keep.
not-away = You were not away.
days =
    { $count ->
        [one] 1 day
       *[other] { $count } days
    }
hours =
    { $count ->
        [one] 1 hour
       *[other] { $count } hours
    }
# $parts is days, hours, or both.
allowance = { LIST($parts) } left, of { $most } days a year
# $left is the allowance.
state-away = until { $date } ({ $left })
state-here = no ({ $left })
too-long = That is more time away than you have: { $left }. More comes back on { $date }. Nothing was changed.
