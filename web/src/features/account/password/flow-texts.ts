import type { CodePurpose } from '@domain/accounts/mailed-code';

interface FlowTexts {
  missingEmail: string;
  unknownEmail: string;
  notSent: string;
  missingCode: string;
  wrongCode: string;
  missingPassword: string;
  mismatch: string;
  submit: string;
  failed: string;
  done: string;
}

export const FLOW_TEXTS: Record<CodePurpose, FlowTexts> = {
  change: {
    missingEmail: 'Ingresa tu correo electrónico',
    unknownEmail: 'Correo no registrado',
    notSent: 'Error al enviar código',
    missingCode: 'Ingresa el código recibido',
    wrongCode: 'Código inválido',
    missingPassword: 'Debes ingresar tu contraseña.',
    mismatch: 'Las contraseñas no coinciden',
    submit: 'Cambiar contraseña',
    failed: 'Error al cambiar la contraseña.',
    done: 'Contraseña actualizada',
  },
  recover: {
    missingEmail: 'Por favor, ingresa tu correo electrónico.',
    unknownEmail: 'El correo electrónico no está registrado.',
    notSent: 'Error al enviar el código.',
    missingCode: 'Por favor, ingresa el código que recibiste.',
    wrongCode: 'Código incorrecto o expirado.',
    missingPassword: 'Por favor, completa todos los campos.',
    mismatch: 'Las contraseñas no coinciden.',
    submit: 'Restablecer contraseña',
    failed: 'Error al restablecer la contraseña.',
    done: 'Contraseña restablecida correctamente.',
  },
};
