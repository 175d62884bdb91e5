import type { RangesByBrand } from './range';

export const MEDICINES: RangesByBrand = {
  Cóndor: [
    {
      name: 'Vacuna Antirrábica Cóndor',
      pack: ['vial', 'any'],
      description: 'Vacuna inactivada para perros y gatos. Conservar entre 2 y 8 °C.',
      variants: { '1 dosis': 2400, '10 dosis': 17900, '25 dosis': 39800 },
    },
    {
      name: 'Vacuna Séxtuple Cóndor',
      pack: ['vial', 'dog'],
      description: 'Para el plan de vacunación anual del perro. Conservar entre 2 y 8 °C.',
      variants: { '1 dosis': 6900, '10 dosis': 61500, '25 dosis': 142000 },
    },
    {
      name: 'Vacuna Quíntuple Cóndor',
      pack: ['vial', 'dog'],
      description: 'Para el plan inicial del cachorro. Requiere cadena de frío.',
      variants: { '1 dosis': 5800, '10 dosis': 51900 },
    },
    {
      name: 'Vacuna Triple Felina Cóndor',
      pack: ['vial', 'cat'],
      description: 'Contra panleucopenia, rinotraqueítis y calicivirus. Requiere cadena de frío.',
      variants: { '1 dosis': 7400, '10 dosis': 66200 },
    },
    {
      name: 'Vacuna Influenza Equina Cóndor',
      pack: ['vial', 'horse'],
      description: 'Vacuna inactivada de uso profesional. No congelar.',
      variants: { '1 dosis': 8300, '10 dosis': 72900 },
    },
  ],
  Arrayán: [
    {
      name: 'Amoxicilina Arrayán',
      pack: ['box', 'any'],
      description: 'Antibiótico en caja de 10 comprimidos. Venta bajo receta veterinaria.',
      variants: { '250 mg': 4200, '500 mg': 6800 },
    },
    {
      name: 'Cefalexina Arrayán',
      pack: ['box', 'dog'],
      description: 'Antibiótico en comprimidos ranurados. Venta bajo receta veterinaria.',
      variants: { '500 mg': 7300, '1000 mg': 12400 },
    },
    {
      name: 'Meloxicam Arrayán',
      pack: ['box', 'dog'],
      description: 'Antiinflamatorio en comprimidos palatables. Venta bajo receta veterinaria.',
      variants: { '1 mg': 3400, '2 mg': 4700, '4 mg': 6600 },
    },
    {
      name: 'Enrofloxacina Arrayán',
      pack: ['vial', 'any'],
      description: 'Solución inyectable al 5%. Venta bajo receta veterinaria.',
      variants: { '20 ml': 4900, '50 ml': 9600, '100 ml': 16500 },
    },
    {
      name: 'Prednisolona Arrayán',
      pack: ['box', 'any'],
      description: 'Corticoide en comprimidos ranurados. Venta bajo receta veterinaria.',
      variants: { '10 mg': 3100, '20 mg': 4500 },
    },
  ],
  Iberá: [
    {
      name: 'Gotas Óticas Iberá',
      pack: ['vial', 'any'],
      description: 'Para la higiene y el cuidado del oído en perros y gatos.',
      variants: { '15 ml': 4400, '30 ml': 7200 },
    },
    {
      name: 'Colirio Iberá',
      pack: ['vial', 'any'],
      description: 'Solución oftálmica lubricante y estéril.',
      variants: { '5 ml': 3900, '10 ml': 6100 },
    },
    {
      name: 'Solución Fisiológica Iberá',
      pack: ['bottle', 'any'],
      description: 'Cloruro de sodio al 0,9%, estéril.',
      variants: { '100 ml': 1150, '500 ml': 1950, '1 l': 2900 },
    },
    {
      name: 'Clorhexidina Iberá',
      pack: ['bottle', 'any'],
      description: 'Antiséptico de uso externo para piel y heridas.',
      variants: { '250 ml': 3500, '1 l': 9800 },
    },
    {
      name: 'Jeringas Iberá',
      pack: ['box', 'any'],
      description: 'Descartables y estériles, con aguja. Caja de 100 unidades.',
      variants: { '1 ml': 8900, '3 ml': 9800, '5 ml': 11400, '10 ml': 15200 },
    },
    {
      name: 'Guantes de Nitrilo Iberá',
      pack: ['box', 'any'],
      description: 'Sin polvo, para examinación. Caja de 100 unidades.',
      variants: { 'Talle S': 7900, 'Talle M': 7900, 'Talle L': 7900 },
    },
  ],
  Lapacho: [
    {
      name: 'Condroprotector Lapacho',
      pack: ['tub', 'dog'],
      description: 'Glucosamina y condroitina para el cuidado de las articulaciones.',
      variants: { '30 comprimidos': 11900, '60 comprimidos': 20900 },
    },
    {
      name: 'Vitaminas Lapacho',
      pack: ['bottle', 'any'],
      description: 'Jarabe multivitamínico para el crecimiento y la convalecencia.',
      variants: { '120 ml': 4600, '250 ml': 7900 },
    },
    {
      name: 'Calcio Lapacho',
      pack: ['tub', 'dog'],
      description: 'Calcio, fósforo y vitamina D para cachorros y hembras gestantes.',
      variants: { '30 comprimidos': 4300, '100 comprimidos': 10800 },
    },
    {
      name: 'Biotina Equina Lapacho',
      pack: ['tub', 'horse'],
      description: 'Suplemento en polvo para cascos fuertes.',
      variants: { '500 g': 15900, '1 kg': 27900, '3 kg': 71500 },
    },
  ],
  INTERVET: [
    {
      name: 'Vacuna Canina Intervet',
      pack: ['vial', 'dog'],
      description: 'Vacuna de uso profesional.',
      variants: { '1 dosis': 8100, '25 dosis': 168000 },
    },
  ],
};
