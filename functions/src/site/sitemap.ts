import { readCardShards, readFront } from '../catalog/read-catalog';
import { listedUnless } from '../domain/catalog/listing';
import { productPath } from '../domain/catalog/product-path';
import { sitemapOf } from '../domain/site/markup';
import { PUBLIC_PATHS } from '../domain/site/public-paths';
import { db } from '../platform/db';
import { readSettings } from '../settings/read-settings';
import type { Reply } from './reply';

export async function renderSitemap(siteUrl: string): Promise<Reply> {
  const [front, settings] = await Promise.all([readFront(db), readSettings(db)]);
  const shards = await readCardShards(db, [...front.shards.keys()]);
  const listed = shards.flat().filter(listedUnless(settings.hiddenBrands));
  const body = sitemapOf([...PUBLIC_PATHS, ...listed.map(productPath)], siteUrl);
  return { status: 200, type: 'xml', cdnSeconds: 3600, body };
}
