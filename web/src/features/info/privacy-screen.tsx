import { useSettings } from '@/shop/storefront';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Clause, LegalPage } from './legal-page';

export function PrivacyScreen(): ReactNode {
  const { name } = useSettings();
  return (
    <LegalPage title="Política de privacidad" description={`Qué datos guarda ${name} y para qué.`}>
      <Clause title="Qué guardamos">
        Los datos de tu cuenta y de tu negocio, tus direcciones de entrega, tu carrito y tus
        pedidos. También los mensajes que nos envías y, si te suscribes, tu correo. Nunca vemos los
        datos de tu tarjeta: los ingresas en Mercado Pago.
      </Clause>
      <Clause title="Para qué">
        Para mostrarte tus precios, preparar, cobrar y entregar tus pedidos, y responderte. Solo te
        enviamos novedades si las pediste.
      </Clause>
      <Clause title="Con quién se comparte">
        Con quienes hacen falta para atenderte: Google, que aloja la tienda y puede procesar datos
        fuera del país; Mercado Pago, si lo eliges; nuestro proveedor de correo y el transporte. No
        vendemos tus datos. Los mapas de Google se cargan solo cuando los pides.
      </Clause>
      <Clause title="En tu navegador">
        Guardamos tu sesión y una copia del catálogo para que la tienda abra más rápido. No usamos
        cookies de publicidad.
      </Clause>
      <Clause title="Tus derechos">
        Según la Ley 25.326, puedes pedir que te mostremos, corrijamos o eliminemos tus datos, o
        darte de baja de las novedades, desde <Link to="/contacto">Contacto</Link>. Los pedidos se
        conservan como registro comercial. Si no te respondemos, puedes reclamar ante la Agencia de
        Acceso a la Información Pública.
      </Clause>
    </LegalPage>
  );
}
