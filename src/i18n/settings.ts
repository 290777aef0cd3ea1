import { chapter } from './catalogue.js';

/** `/settings` and `/privacy`. */
export const settingsText = chapter(
  {
    saved: '✅ Saved.',
    yours: '### Your settings',
    servers: '### This server’s settings',
    setting: (name: string, value: string) => `- \`${name}\`: ${value}`,
    on: 'on',
    off: 'off',
    refused: 'off, because your DMs were closed: open them, then turn this on again',
    languages: { auto: 'Same as the server', en: 'English', fr: 'Français' },
    howToChange: 'Run `/settings` with an option to change it. The server’s settings take Manage Server.',
    needsManageServer: 'Only someone with Manage Server can change `language`, `pace` or `tidy`. Nothing was changed.',
    exported: 'Here is everything that I hold on you, from every server. Of a game, it has your own view only.',
    confirm: [
      'This deletes, on **every server**:',
      '- your settings, your ratings and your places on leaderboards',
      '- your games alone or against the computer, and your daily attempts and results',
      '- your Beans programs, with their logs and films, and the Beans matches that they are booked for',
      '- your name, from the games that your opponents keep and from the titles of my threads',
      'Your challenges are cancelled, and you resign the games that you are playing, as losses. Today’s daily attempt and rated games still count as used. Messages already posted stay in Discord.',
      '**It cannot be undone.** `/privacy export` gives you a copy first.',
    ].join('\n'),
    confirmButton: 'Delete my data',
    cancelButton: 'Keep it',
    deleting: 'Your data is being deleted. There is nothing more to do: I will finish even if I am restarted.',
    deleted: 'Your data is deleted. Messages already posted in Discord stay where they are.',
    partlyDeleted:
      'Your data is deleted, except for what is in damaged records. I have listed them in my log for my host, who can remove them.',
    policy: (url: string) => `-# Privacy policy: <${url}>`,
    kept: 'Nothing was deleted.',
  },
  {
    saved: '✅ Enregistré.',
    yours: '### Tes réglages',
    servers: '### Les réglages de ce serveur',
    setting: (name, value) => `- \`${name}\` : ${value}`,
    on: 'activé',
    off: 'désactivé',
    refused: 'désactivé, car tes MP étaient fermés : ouvre-les, puis réactive ce réglage',
    languages: { auto: 'Celle du serveur', en: 'English', fr: 'Français' },
    howToChange: 'Lance `/settings` avec une option pour la changer. Celles du serveur demandent « Gérer le serveur ».',
    needsManageServer:
      'Il faut la permission « Gérer le serveur » pour changer `language`, `pace` ou `tidy`. Rien n’a changé.',
    exported:
      'Voici tout ce que je conserve sur toi, tous serveurs confondus. D’une partie, il n’y a que ce que tu en vois.',
    confirm: [
      'Voici ce qui sera supprimé, sur **tous les serveurs** :',
      '- tes réglages, tes points et tes places aux classements',
      '- tes parties en solo ou contre l’ordinateur, tes essais et tes résultats du jour',
      '- tes programmes Beans, leurs journaux et leurs films, et les matchs de Beans qui les attendent',
      '- ton nom, dans les parties que gardent tes adversaires et dans les titres de mes fils',
      'Tes défis sont annulés, et tu abandonnes tes parties en cours, qui sont perdues. L’essai du jour et les parties classées d’aujourd’hui restent décomptés. Les messages déjà publiés restent sur Discord.',
      '**C’est définitif.** `/privacy export` t’en donne d’abord une copie.',
    ].join('\n'),
    confirmButton: 'Supprimer mes données',
    cancelButton: 'Les garder',
    deleting:
      'La suppression de tes données est en cours. Tu n’as rien d’autre à faire : je la finirai même si je redémarre.',
    deleted: 'Tes données sont supprimées. Les messages déjà publiés sur Discord y restent.',
    partlyDeleted:
      'Tes données sont supprimées, sauf celles d’enregistrements abîmés. Je les ai signalés dans mon journal à la personne qui m’héberge, qui peut les retirer.',
    policy: (url) => `-# Politique de confidentialité : <${url}>`,
    kept: 'Rien n’a été supprimé.',
  },
);
