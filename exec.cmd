@rem npm start uses exec so that signals reach the bot. Windows has no exec, so this file stands in for it.
@%*
