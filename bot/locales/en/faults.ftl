too-fast = That was too many commands at once, so this one was not recorded. Try it again in a few seconds.
bot-stopping = I am restarting, so this was not recorded. Try it again in a minute.
recorded-not-shown = It is recorded, but I cannot read my records just now to show you. There is no need to do it again.
