import { BrandLogo } from '@/shop/catalog/brand-logo';
import { useFacets } from '@/shop/catalog/use-facets';
import { useSettings } from '@/shop/storefront';
import { classNames } from '@/ui/class-names';
import { fold } from '@domain/text';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import styles from './brand-carousel.module.css';
import type { Glide } from './glide';
import { PauseButton, Section } from './section';

const MOST_IN_VIEW = 5;
const MOST_BRANDS = 12;

/** Brands that have a logo and something on sale. */
function useRecommendedBrands(): string[] {
  const onSale = new Set(useFacets().map(({ brand }) => fold(brand)));
  const withLogo = useSettings().brandLogos.map(({ brand }) => brand);
  return withLogo.filter((brand) => onSale.has(fold(brand))).slice(0, MOST_BRANDS);
}

function Logos({
  brands,
  loops,
  paused,
}: {
  brands: string[];
  loops: boolean;
  paused: boolean;
}): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const [glide, setGlide] = useState<Glide | null>(null);
  const [hovered, setHovered] = useState(false);

  // Swiper takes over the row that is already drawn, once it nears the screen.
  useEffect(() => {
    const element = frame.current;
    if (!element || !loops || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        observer.disconnect();
        // If the download fails, the row simply stays still.
        import('./glide').then(
          ({ createGlide }) => element.isConnected && setGlide(createGlide(element)),
          () => setGlide(null),
        );
      },
      { rootMargin: '300px' },
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, [loops]);

  useEffect(() => glide?.setMoving(!paused && !hovered), [glide, paused, hovered]);
  useEffect(() => glide?.destroy, [glide]);

  return (
    <div
      ref={frame}
      className={styles.frame}
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
    >
      <ul className={classNames('swiper-wrapper', styles.row, loops && styles.loops)}>
        {brands.map((brand) => (
          <li key={brand} className="swiper-slide">
            <BrandLogo brand={brand} />
          </li>
        ))}
      </ul>
    </div>
  );
}

export function BrandCarousel(): ReactNode {
  const brands = useRecommendedBrands();
  const [paused, setPaused] = useState(false);
  if (brands.length === 0) return null;
  const loops = brands.length > MOST_IN_VIEW;
  return (
    <Section
      title="Recomendamos estas marcas"
      subtitle="Aliados estratégicos en el cuidado veterinario"
      action={loops && <PauseButton subject="marcas" paused={paused} onChange={setPaused} />}
    >
      {/* Swiper reorders the slides, so React must start afresh when they change. */}
      <Logos key={brands.join()} brands={brands} loops={loops} paused={paused} />
    </Section>
  );
}
