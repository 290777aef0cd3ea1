# The name of this language in itself, and the Discord locales that use it.
language-name = English
discord-locales = en-US en-GB
