import type { StoredDocument } from './documents';
import type { Manifest } from './manifest';

type Place = Pick<Manifest, 'documentRoot' | 'pictureRoot'>;

/** Points a document's references and picture addresses, packed ones too, at its new home. */
export function relocate(document: StoredDocument, from: Place, to: Place): StoredDocument {
  // Browsers keep card shards by version, and would go on showing the old addresses.
  const needsNewVersion =
    from.pictureRoot !== to.pictureRoot && document.path.startsWith('catalog/');

  function move(key: string, value: unknown): unknown {
    if (key === 'version' && needsNewVersion) {
      return { stringValue: `${(value as { stringValue: string }).stringValue}+` };
    }
    if (typeof value !== 'string') return value;
    if (key === 'stringValue') return value.replaceAll(from.pictureRoot, to.pictureRoot);
    return key === 'referenceValue' ? value.replace(from.documentRoot, to.documentRoot) : value;
  }
  return JSON.parse(JSON.stringify(document, move)) as StoredDocument;
}
