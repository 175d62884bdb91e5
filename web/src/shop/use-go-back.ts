import { useLocation, useNavigate } from 'react-router-dom';

/** Goes back, or to `fallback` when this page was the first one opened. */
export function useGoBack(fallback: string): () => void {
  const navigate = useNavigate();
  const isFirstPage = useLocation().key === 'default';
  return () => void (isFirstPage ? navigate(fallback) : navigate(-1));
}
