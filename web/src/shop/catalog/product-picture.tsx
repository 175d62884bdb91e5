import { useState, type ComponentProps, type ReactNode } from 'react';

const PLACEHOLDER = '/art/product-placeholder.svg';

type ProductPictureProps = Omit<ComponentProps<'img'>, 'src'> & {
  url: string | null | undefined;
  size: number;
};

/** Decorative unless given an `alt`: the product's name always stands beside it. */
export function ProductPicture({ url, size, alt = '', ...img }: ProductPictureProps): ReactNode {
  const [failedUrl, setFailedUrl] = useState<string | null>(null);
  const src = url && url !== failedUrl ? url : PLACEHOLDER;
  const fallBack = (): void => setFailedUrl(url ?? null);
  return (
    <img
      src={src}
      alt={alt}
      width={size}
      height={size}
      loading="lazy"
      decoding="async"
      onError={fallBack}
      ref={(element) => {
        // A prerendered picture may have failed before React was listening.
        if (element?.currentSrc === url && element?.complete && element.naturalWidth === 0)
          fallBack();
      }}
      {...img}
    />
  );
}
