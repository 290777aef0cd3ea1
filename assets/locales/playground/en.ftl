### The playground: the page on which Tourelle is tried without Discord.

## The page

playground = Playground
tagline = You play every member. Nothing leaves this computer.
language = Language
members = Members
channels = Channels
text-channels = Text channels
threads = Threads
called = { $name } is being called
your-turn = waiting for you
clock = Move the clock forward
leap-minutes = +10 min
leap-day = +1 day
leap-week = +1 week
screen-of = { $name }’s screen
rename = Your name
unread = new messages
messages = Messages
welcome = Welcome to { $channel }!
welcome-help = Type / to see the commands.
# Between a name and a command: “Ann used /help”.
used = used
app = APP
edited = (edited)
thinking = { $name } is thinking…
only-you = Only you can see this
dismiss = Dismiss message
unknown = unknown
spoiler = Spoiler
choose = Make a selection
press-hint = Start here: press { $label }
move-hint = Now press a move: each is marked on the picture
command-box = Type / for a command
send = Send
commands = Commands
options = Options
optional = optional
choose-file = Choose a file…
yes = True
no = False
offline = The playground has stopped. Start it again and this page will carry on.

## Why a command or a tap did not go through

no-answer = The application did not respond. Try again.
bad-request = That could not be read. Reload the page and try again.
gone = That message or channel is gone.
changed = That message has just changed. Look at it again.
bad-name = A name takes 1 to 32 characters.
file-too-big = A file may weigh 10 MiB at most.
unknown-command = That is not a command. Type / to see them all.
stray-text = This command has no option for “{ $text }”.
name-options = Each value follows its option’s name
usage = Each value follows its option’s name, like this: { $line }
missing = The option “{ $option }” is required.
# $allowed is a list of values, or one of the four texts below.
bad-value = The option “{ $option }” takes { $allowed }.
a-file = a file: choose it from the list
a-number = a number
# $range is written like (1…6).
a-number-in = a number { $range }
at-most = { $length } characters at most

## What Discord’s own app would not let a member do

client-hidden-channel = { $name } cannot see #{ $channel }.
client-archived = Commands cannot be used in an archived thread.
client-locked = Commands cannot be used in a locked thread.
client-not-here = /{ $command } is not offered here.
client-not-allowed = { $name } may not use /{ $command }.
client-message-gone = That message is gone.
client-not-offered = "{ $menu }" does not offer "{ $value }".
client-file-size = "{ $option }" takes a file of 10 MiB at most.
client-length = "{ $option }" takes { $least } to { $most } characters.
