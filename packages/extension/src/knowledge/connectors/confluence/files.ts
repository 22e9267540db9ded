import { z } from 'zod';
import type { ConnectorFile } from '../../connector.js';
import { Unusable } from '../../files/origin.js';
import { faultOfFile } from '../service.js';
import { slug } from '../slug.js';
import type { Client } from './client.js';
import { type Place, placeSchema } from './restrictions.js';
import { storageToHTML } from './storage.js';

const GONE = 'Confluence refused it, though it was listed. Check that the account may open it';

const contentFields = {
  title: z.string(),
  status: z.string(),
  version: z.object({ number: z.number(), createdAt: z.coerce.date() }),
  _links: z.object({ webui: z.string().startsWith('/') }),
};
export const pageSchema: z.ZodType<Page> = placeSchema.extend(contentFields);
const attachmentSchema = z.object({
  ...contentFields,
  id: z.string().regex(/^\w+$/),
  fileSize: z.number().optional(),
});
const bodySchema = z.object({ body: z.object({ storage: z.object({ value: z.string() }) }) });

interface Content {
  id: string;
  title: string;
  status: string;
  version: { number: number; createdAt: Date };
  _links: { webui: string };
}
export type Page = Place & Content;

/**
 * An attachment has no restriction of its own: whoever may read its page may read it. `open` has
 * the ids of the pages that may be read, by the time that one is.
 */
export async function filesOf(
  client: Client,
  site: string,
  space: string,
  page: Page,
  open: string[],
): Promise<ConnectorFile[] | undefined> {
  const list = `/wiki/api/v2/pages/${page.id}/attachments?status=current`;
  const attachments = await client.getAll(list, attachmentSchema);
  if (!attachments) return undefined;

  const name = `${space}/${slug(page.title)}-${page.id}`;
  const describe = ({ version, _links }: Content): Omit<ConnectorFile, 'path' | 'read'> => ({
    version: String(version.number),
    url: `${site}/wiki${_links.webui}`,
    updatedAt: version.createdAt,
  });
  async function orSkip<Data>(id: string, request: Promise<Data | undefined>): Promise<Data> {
    const data = await request.catch(async (error: unknown) => {
      const others = open.filter((other) => other !== id);
      throw await faultOfFile(error, others, (other) => bodyOf(client, other));
    });
    if (!data) throw new Unusable(GONE, { isTemporary: true });
    return data;
  }
  async function readPage(): Promise<string> {
    const { body } = await orSkip(page.id, bodyOf(client, page.id));
    return storageToHTML(body.storage.value, { id: page.id, title: page.title, site, space });
  }
  function download({ id }: Content): Promise<Uint8Array> {
    const path = `/wiki/rest/api/content/${page.id}/child/attachment/${id}/download`;
    return orSkip(id, client.download(path));
  }
  return [
    { ...describe(page), path: `${name}.html`, read: readPage },
    ...current(attachments).map((file) => ({
      ...describe(file),
      path: `${name}/${file.id}/${file.title.replace(/[/\\#]|^\./g, '_')}`,
      size: file.fileSize,
      read: () => download(file),
    })),
  ];
}

/** The rendered formats hold what macros pull in from other pages, restricted ones included. */
function bodyOf(client: Client, id: string): Promise<z.infer<typeof bodySchema> | undefined> {
  return client.get(`/wiki/api/v2/pages/${id}?body-format=storage`, bodySchema);
}

/** The id of the page that a path from {@link filesOf} belongs to. */
export function pageIdOf(path: string): string {
  return /^[^/]+\/[^/]*-(\d+)(?:\.html$|\/)/.exec(path)?.[1] ?? '';
}

/** An edit during the listing can put an item in two of its batches. */
export function current<Item extends Content>(items: Item[]): Item[] {
  const unique = new Map(items.map((item) => [item.id, item]));
  return [...unique.values()].filter(({ status }) => status === 'current');
}
