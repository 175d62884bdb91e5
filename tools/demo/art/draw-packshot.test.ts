import { describe, expect, it } from 'vitest';
import { demoCatalog } from '../catalog';
import { drawPackshot } from './draw-packshot';

describe('drawPackshot', () => {
  it('draws every demo product, with its brand and size, in under 2.5 kB', () => {
    for (const { code, packshot } of demoCatalog()) {
      const svg = drawPackshot(packshot);
      expect(svg, code).toContain(`>${packshot.brand}</text>`);
      expect(svg, code).toContain(`>${packshot.size}</text>`);
      expect(Buffer.byteLength(svg), code).toBeLessThan(2500);
    }
  });

  it('keeps markup in a name as text', () => {
    const svg = drawPackshot({
      kind: 'bag',
      species: 'dog',
      brand: 'A & <B>',
      label: 'Adulto',
      size: '3 kg',
      tint: '#fff',
    });
    expect(svg).toContain('>A &amp; &lt;B&gt;</text>');
  });
});
