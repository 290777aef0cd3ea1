import { type Language, shippedText } from '../i18n/text.js';

export const playgroundText = shippedText('playground');

/** The page is sent its text with each view, so it needs no files of its own. */
export function pageText(language: Language, names: { me: string; bot: string }) {
  return {
    playground: playgroundText(language, 'playground'),
    tagline: playgroundText(language, 'tagline'),
    language: playgroundText(language, 'language'),
    members: playgroundText(language, 'members'),
    channels: playgroundText(language, 'channels'),
    textChannels: playgroundText(language, 'text-channels'),
    threads: playgroundText(language, 'threads'),
    clock: playgroundText(language, 'clock'),
    yourTurn: playgroundText(language, 'your-turn'),
    rename: playgroundText(language, 'rename'),
    unread: playgroundText(language, 'unread'),
    messages: playgroundText(language, 'messages'),
    welcomeHelp: playgroundText(language, 'welcome-help'),
    used: playgroundText(language, 'used'),
    app: playgroundText(language, 'app'),
    edited: playgroundText(language, 'edited'),
    onlyYou: playgroundText(language, 'only-you'),
    dismiss: playgroundText(language, 'dismiss'),
    unknown: playgroundText(language, 'unknown'),
    spoiler: playgroundText(language, 'spoiler'),
    choose: playgroundText(language, 'choose'),
    moveHint: playgroundText(language, 'move-hint'),
    commandBox: playgroundText(language, 'command-box'),
    send: playgroundText(language, 'send'),
    commands: playgroundText(language, 'commands'),
    offline: playgroundText(language, 'offline'),
    fileTooBig: playgroundText(language, 'file-too-big'),
    myScreen: playgroundText(language, 'screen-of', { name: names.me }),
    called: playgroundText(language, 'called', { name: names.me }),
    thinking: playgroundText(language, 'thinking', { name: names.bot }),
  };
}

export type PageText = ReturnType<typeof pageText>;
