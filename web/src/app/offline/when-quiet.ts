const QUIET_FOR = 3000;
/** A page in steady use may never fall quiet, and by then its first load is long over. */
const PATIENCE = 15_000;

/** Resolves once the page has loaded and nothing has arrived for a while, nor is said to be due. */
export function whenQuiet(isBusy: () => boolean): Promise<void> {
  return new Promise((resolve) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const observer = new PerformanceObserver(wait);
    function wait(): void {
      clearTimeout(timer);
      timer = setTimeout(() => {
        if (document.readyState !== 'complete' || isBusy()) return wait();
        observer.disconnect();
        resolve();
      }, QUIET_FOR);
    }
    observer.observe({ type: 'resource' });
    setTimeout(() => observer.disconnect(), PATIENCE);
    wait();
  });
}
