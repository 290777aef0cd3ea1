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
    confirm:
      'This deletes your settings, ratings and history on **every server**, and resigns the games that you are playing. Your opponents keep their games, without your name. It cannot be undone.',
    confirmButton: 'Delete my data',
    cancelButton: 'Keep it',
    deleted: 'Your data is deleted. Messages already posted in Discord stay where they are.',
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
    confirm:
      'Tes réglages, tes classements et ton historique seront supprimés sur **tous les serveurs**, et tu abandonneras tes parties en cours. Tes adversaires gardent leurs parties, sans ton nom. C’est définitif.',
    confirmButton: 'Supprimer mes données',
    cancelButton: 'Les garder',
    deleted: 'Tes données sont supprimées. Les messages déjà publiés sur Discord y restent.',
    kept: 'Rien n’a été supprimé.',
  },
);
