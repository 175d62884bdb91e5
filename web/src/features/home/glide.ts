import Swiper from 'swiper';
import { Autoplay } from 'swiper/modules';

export interface Glide {
  setMoving: (moving: boolean) => void;
  destroy: () => void;
}

/** Sizes match brand-carousel.module.css, so nothing jumps when this starts. */
export function createGlide(frame: HTMLElement): Glide {
  const swiper = new Swiper(frame, {
    modules: [Autoplay],
    autoplay: { delay: 0 },
    speed: 5000,
    loop: true,
    spaceBetween: 30,
    allowTouchMove: false,
    slidesPerView: 2,
    breakpoints: { 640: { slidesPerView: 3 }, 1024: { slidesPerView: 5 } },
  });

  /** Stopping autoplay alone would let the slide under way run on for up to five seconds. */
  function freeze(): void {
    const position = swiper.getTranslate();
    swiper.autoplay.stop();
    swiper.wrapperEl.style.transitionDuration = '0ms';
    swiper.setTranslate(position);
    swiper.animating = false;
  }

  return {
    setMoving(moving) {
      if (moving) swiper.autoplay.start();
      else freeze();
    },
    destroy: () => swiper.destroy(),
  };
}
