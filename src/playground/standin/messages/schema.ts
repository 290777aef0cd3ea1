import { z } from 'zod';

const text = (max: number, min = 0): z.ZodString => z.string().min(min).max(max);
const snowflake = z.string().regex(/^\d+$/);

const emoji = z.object({ id: snowflake.nullish(), name: z.string().nullish(), animated: z.boolean().nullish() });
const selectOption = z.strictObject({
  label: text(100, 1),
  value: text(100, 1),
  description: text(100).nullish(),
  emoji: emoji.nullish(),
  default: z.boolean().nullish(),
});

/** Every kind of component in one shape; which fields a kind needs is checked with the layout. */
const componentSchema = z.strictObject({
  type: z.int(),
  id: z.int().nullish(),
  custom_id: text(100, 1).nullish(),
  style: z.int().min(1).max(6).nullish(),
  label: text(80).nullish(),
  emoji: emoji.nullish(),
  url: text(512).nullish(),
  disabled: z.boolean().nullish(),
  placeholder: text(150).nullish(),
  options: z.array(selectOption).min(1).max(25).nullish(),
  min_values: z.int().min(0).max(25).nullish(),
  max_values: z.int().min(1).max(25).nullish(),
  get components() {
    return z.array(componentSchema).optional();
  },
});
export type Component = z.infer<typeof componentSchema>;

/** Embeds, Components V2 and replies to a message are left out, and so refused: the bot sends none. */
export const messageSchema = z.strictObject({
  content: text(2000).nullish(),
  components: z.array(componentSchema).nullish(),
  attachments: z
    .array(
      z.object({
        id: z.union([snowflake, z.int()]).transform(String),
        filename: text(1024, 1).nullish(),
        description: text(1024).nullish(),
      }),
    )
    .max(10)
    .nullish(),
  allowed_mentions: z
    .strictObject({
      parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(),
      users: z.array(snowflake).max(100).nullish(),
      roles: z.array(snowflake).max(100).nullish(),
      replied_user: z.boolean().nullish(),
    })
    .nullish(),
  flags: z.int().nullish(),
  tts: z.boolean().nullish(),
  nonce: z.union([text(25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
});
export type MessageBody = z.infer<typeof messageSchema>;

export const choicesSchema = z.strictObject({
  choices: z
    .array(
      z.strictObject({
        name: text(100, 1),
        name_localizations: z.record(z.string(), text(100, 1)).nullish(),
        value: z.union([text(100), z.number()]),
      }),
    )
    .max(25),
});
export type Choice = z.infer<typeof choicesSchema>['choices'][number];
