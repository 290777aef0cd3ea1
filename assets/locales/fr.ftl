language-name = Français
discord-locales = fr
