import { useEffect } from 'react';
import { useNavigate } from 'react-router-dom';

/** Leaves for `path` after `delay` milliseconds, so that a message can be read first. Null stays. */
export function useRedirect(path: string | null, delay: number): void {
  const navigate = useNavigate();
  useEffect(() => {
    if (path === null) return undefined;
    const timer = setTimeout(() => void navigate(path, { replace: true }), delay);
    return () => clearTimeout(timer);
  }, [navigate, path, delay]);
}
