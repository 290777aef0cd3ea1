import { readFile, stat } from 'node:fs/promises';
import type { ValidateFunction } from 'ajv';
import { badBody } from '../errors.js';
import { pathPattern } from './route.js';

interface Document {
  paths: Record<string, Record<string, { requestBody?: { content: Record<string, unknown> } } | undefined>>;
}

/** Compiling is slow, so stand-ins in one process share the result. */
const loaded = new Map<string, OpenApi>();

/** Discord's own description of its API. */
export class OpenApi {
  private constructor(
    private readonly document: Document,
    private readonly validators: ReadonlyMap<string, ValidateFunction>,
  ) {}

  /** Compiles every route's validator now, since doing it on demand would eat into an interaction's 3 s. */
  static async load(file: string, routes: readonly string[]): Promise<OpenApi> {
    const key = `${file} ${(await stat(file)).mtimeMs}`;
    const known = loaded.get(key);
    if (known) return known;
    const document: Document = JSON.parse(await readFile(file, 'utf8'));
    const { Ajv2020 } = await import('ajv/dist/2020.js');
    const speed = { inlineRefs: false, validateSchema: false, code: { optimize: false } };
    const ajv = new Ajv2020({ strict: false, validateFormats: false, ...speed });
    ajv.addSchema(document, 'discord');
    const validators = new Map<string, ValidateFunction>();
    for (const route of routes) {
      const [method = '', path = ''] = route.toLowerCase().split(' ');
      const operation = document.paths[path]?.[method];
      if (!operation) throw new Error(`${file} does not describe ${route}.`);
      if (!operation.requestBody?.content['application/json']) continue;
      const pointer = `${encodeURI(path.replaceAll('/', '~1'))}/${method}/requestBody/content/application~1json/schema`;
      const validate = ajv.compile({ $ref: `discord#/paths/${pointer}` });
      validators.set(route, validate);
    }
    const openApi = new OpenApi(document, validators);
    loaded.set(key, openApi);
    return openApi;
  }

  describes(method: string, path: string): boolean {
    return Object.entries(this.document.paths).some(
      ([template, operations]) => operations[method.toLowerCase()] && pathPattern(template).test(path),
    );
  }

  check(route: string, json: unknown): void {
    const validate = this.validators.get(route);
    if (!validate || validate(asSpecified(json ?? {}))) return;
    // Each branch of a union complains; the deepest complaint is usually the real one.
    const deepest = validate.errors?.toSorted((a, b) => b.instancePath.length - a.instancePath.length)[0];
    throw badBody(`OpenAPI: ${deepest?.instancePath} ${deepest?.message}`);
  }
}

/** The file disagrees with Discord's documentation on the types of two fields, and the documentation wins. */
function asSpecified(json: unknown): unknown {
  if (Array.isArray(json)) return json.map(asSpecified);
  if (typeof json !== 'object' || json === null) return json;
  const body: Record<string, unknown> = { ...json };
  if (typeof body.default_member_permissions === 'string')
    body.default_member_permissions = Number(body.default_member_permissions);
  if (Array.isArray(body.attachments))
    body.attachments = body.attachments.map((file) => ({ ...file, id: String(file?.id) }));
  if (body.data) body.data = asSpecified(body.data);
  return body;
}
