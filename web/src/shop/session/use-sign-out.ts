import { toast } from 'react-hot-toast';
import { useNavigate } from 'react-router-dom';

export function useSignOut(farewell: string): () => void {
  const navigate = useNavigate();
  async function signOut(): Promise<void> {
    // Leave first, or a guard on this page would send the user to the login form.
    const [{ auth }] = await Promise.all([
      import('@/firebase/auth'),
      navigate('/', { flushSync: true }),
    ]);
    await auth.signOut();
    toast.success(farewell);
  }
  return () => void signOut();
}
