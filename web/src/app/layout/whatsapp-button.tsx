import { useShopChatLink } from '@/shop/contact-list';
import { classNames } from '@/ui/class-names';
import { MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import styles from './whatsapp-button.module.css';

/** On a phone, any other page has controls in that corner, so the footer's link serves instead. */
const PAGES_WITH_ROOM = ['/', '/nosotros', '/terminos', '/privacidad'];

export function WhatsAppButton(): ReactNode {
  const link = useShopChatLink();
  const hasRoom = PAGES_WITH_ROOM.includes(useLocation().pathname);
  if (!link) return null;
  return (
    <a
      href={link}
      target="_blank"
      rel="noreferrer"
      aria-label="Abrir WhatsApp"
      title="Abrir WhatsApp"
      className={classNames(styles.button, !hasRoom && styles.wideScreensOnly)}
    >
      <MessageCircle size={26} />
    </a>
  );
}
