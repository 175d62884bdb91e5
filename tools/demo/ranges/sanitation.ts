import type { RangesByBrand } from './range';

export const SANITATION: RangesByBrand = {
  Glaciar: [
    {
      name: 'Desinfectante Glaciar',
      pack: ['jug', 'any'],
      description: 'Amonio cuaternario concentrado para consultorios y caniles.',
      variants: { '1 l': 4200, '5 l': 16900, '20 l': 57800 },
    },
    {
      name: 'Eliminador de Olores Glaciar',
      pack: ['spray', 'any'],
      description: 'Fórmula enzimática que quita manchas y olor a orina.',
      variants: { '500 ml': 3900, '1 l': 6500 },
    },
    {
      name: 'Detergente Enzimático Glaciar',
      pack: ['jug', 'any'],
      description: 'Para el lavado de instrumental. No daña el acero.',
      variants: { '1 l': 9800, '5 l': 39900 },
    },
    {
      name: 'Alcohol en Gel Glaciar',
      pack: ['bottle', 'any'],
      description: 'Al 70%, con glicerina, para el mostrador y el consultorio.',
      variants: { '250 ml': 1450, '500 ml': 2350, '1 l': 3900 },
    },
  ],
  Iguazú: [
    {
      name: 'Limpiador de Pisos Iguazú',
      pack: ['jug', 'any'],
      description: 'Limpia y perfuma patios y ambientes con mascotas.',
      variants: { 'Pino 2 l': 2900, 'Pino 5 l': 6200, 'Lavanda 2 l': 2900, 'Lavanda 5 l': 6200 },
    },
    {
      name: 'Insecticida Ambiental Iguazú',
      pack: ['spray', 'any'],
      description: 'Controla pulgas en cuchas, alfombras y zócalos. No aplicar sobre el animal.',
      variants: { '500 ml': 5400, '1 l': 9200 },
    },
    {
      name: 'Toallitas Húmedas Iguazú',
      pack: ['pouch', 'any'],
      description: 'Con aloe vera y sin alcohol, para patas y hocico.',
      variants: { '40 unidades': 1850, '80 unidades': 3100 },
    },
  ],
  Jacarandá: [
    {
      name: 'Shampoo Jacarandá Neutro',
      pack: ['bottle', 'dog'],
      description: 'De pH equilibrado, para baños frecuentes.',
      variants: { '250 ml': 2600, '500 ml': 4300, '1 l': 7400 },
    },
    {
      name: 'Shampoo Jacarandá Cachorros',
      pack: ['bottle', 'dog'],
      description: 'Fórmula suave con manzanilla que no irrita los ojos.',
      variants: { '250 ml': 2850, '500 ml': 4700, '1 l': 8100 },
    },
    {
      name: 'Shampoo Jacarandá Antipulgas',
      pack: ['bottle', 'dog'],
      description: 'Elimina pulgas y garrapatas durante el baño. Solo para perros.',
      variants: { '250 ml': 3400, '500 ml': 5700, '1 l': 9800 },
    },
    {
      name: 'Shampoo Jacarandá Pelo Blanco',
      pack: ['bottle', 'dog'],
      description: 'Aviva el blanco y quita el tono amarillento.',
      variants: { '250 ml': 3100, '500 ml': 5200 },
    },
    {
      name: 'Acondicionador Jacarandá',
      pack: ['bottle', 'any'],
      description: 'Desenreda y da brillo a los mantos largos.',
      variants: { '250 ml': 2950, '1 l': 8400 },
    },
    {
      name: 'Colonia Jacarandá',
      pack: ['spray', 'any'],
      description: 'Fragancia suave y sin alcohol para después del baño.',
      variants: { '125 ml': 2700, '500 ml': 7600 },
    },
    {
      name: 'Baño Seco Jacarandá',
      pack: ['spray', 'cat'],
      description: 'Limpia sin agua ni enjuague, ideal para gatos.',
      variants: { '150 ml': 3300, '300 ml': 5400 },
    },
  ],
  Nahuel: [
    {
      name: 'Paños Absorbentes Nahuel',
      pack: ['box', 'dog'],
      description: 'Paños de 60 × 60 cm con gel absorbente y base impermeable.',
      variants: { '10 unidades': 4100, '30 unidades': 10900, '50 unidades': 16800 },
    },
    {
      name: 'Bolsitas Sanitarias Nahuel',
      pack: ['box', 'dog'],
      description: 'Rollos de 15 bolsas resistentes para el paseo.',
      variants: { '4 rollos': 1450, '8 rollos': 2600, '16 rollos': 4700 },
    },
    {
      name: 'Shampoo Equino Nahuel',
      pack: ['jug', 'horse'],
      description: 'Concentrado para manto, crin y cola.',
      variants: { '1 l': 6800, '5 l': 26500 },
    },
  ],
  Salinas: [
    {
      name: 'Piedras Sanitarias Salinas',
      pack: ['bag', 'cat'],
      description: 'Mineral natural de alta absorción, con poco polvo.',
      variants: { '2 kg': 1380, '4 kg': 2500, '10 kg': 5600, '20 kg': 10200 },
    },
    {
      name: 'Arena Aglomerante Salinas',
      pack: ['bag', 'cat'],
      description: 'Bentonita que forma bloques firmes, fáciles de retirar.',
      variants: { '4 kg': 4700, '8 kg': 8600, '15 kg': 14900 },
    },
    {
      name: 'Sílica Gel Salinas',
      pack: ['pouch', 'cat'],
      description: 'Cristales que retienen el olor hasta por un mes.',
      variants: { '1,6 kg': 5900, '3,2 kg': 10800 },
    },
    {
      name: 'Viruta Salinas',
      pack: ['bag', 'rabbit'],
      description: 'Lecho de pino sin polvo para conejos y roedores.',
      variants: { '1 kg': 1500, '5 kg': 5800 },
    },
  ],
};
