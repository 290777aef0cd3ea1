export type { Focus, OptionValues } from './command-input.js';
export type { Command } from './command-registry.js';
export type { CommandOption } from './command-rules.js';
export type { Exchange } from './exchange.js';
export type { Fault } from './faults.js';
export type { Choice, Component } from './message-schema.js';
export type { Attachment, Change, Channel, Guild, LoggedRequest, Member, Message, Upload, User } from './model.js';
export { EVERYDAY_PERMISSIONS, Permission } from './permissions.js';
export { type NewMember, StandIn, type StandInOptions } from './standin.js';
