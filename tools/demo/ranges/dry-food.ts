import type { RangesByBrand } from './range';

export const DRY_FOOD: RangesByBrand = {
  Ñandú: [
    {
      name: 'Ñandú Adulto',
      pack: ['bag', 'dog'],
      description:
        'Alimento completo de carne y arroz para perros de 1 a 7 años. Con 24% de proteína.',
      variants: { '3 kg': 9800, '7,5 kg': 21900, '15 kg': 39500, '20 kg': 49900 },
    },
    {
      name: 'Ñandú Cachorro',
      pack: ['bag', 'dog'],
      description: 'Con DHA y calcio para el crecimiento, desde el destete hasta el año.',
      variants: { '3 kg': 11200, '7,5 kg': 24800, '15 kg': 44900 },
    },
    {
      name: 'Ñandú Senior',
      pack: ['bag', 'dog'],
      description: 'Menos grasa y más protección articular para perros mayores de 7 años.',
      variants: { '3 kg': 10900, '7,5 kg': 23900, '15 kg': 43200 },
    },
    {
      name: 'Ñandú Razas Pequeñas',
      pack: ['bag', 'dog'],
      description: 'Croqueta chica y de alta energía para perros de hasta 10 kg.',
      variants: { '1,5 kg': 6100, '3 kg': 11400, '7,5 kg': 25300 },
    },
    {
      name: 'Ñandú Light',
      pack: ['bag', 'dog'],
      description: 'Reducido en calorías, para perros castrados o con sobrepeso.',
      variants: { '3 kg': 11600, '15 kg': 45800 },
    },
  ],
  Hornero: [
    {
      name: 'Hornero Perro Adulto',
      pack: ['bag', 'dog'],
      description: 'Alimento de todos los días, sabor carne y cereales. Con 21% de proteína.',
      variants: { '8 kg': 13900, '15 kg': 24300, '22 kg': 33800 },
    },
    {
      name: 'Hornero Perro Cachorro',
      pack: ['bag', 'dog'],
      description: 'Sabor carne y leche, para cachorros de todas las razas.',
      variants: { '3 kg': 6700, '8 kg': 15900, '15 kg': 27800 },
    },
    {
      name: 'Hornero Gato Pescado',
      pack: ['bag', 'cat'],
      description: 'Alimento completo sabor pescado, con taurina.',
      variants: { '1 kg': 2950, '3 kg': 7900, '10 kg': 23400 },
    },
    {
      name: 'Hornero Gato Carne',
      pack: ['bag', 'cat'],
      description: 'Alimento completo sabor carne y pollo, con taurina.',
      variants: { '1 kg': 2890, '3 kg': 7750, '10 kg': 22900 },
    },
  ],
  Yaguareté: [
    {
      name: 'Yaguareté Gato Adulto',
      pack: ['bag', 'cat'],
      description: 'Pollo fresco como primer ingrediente. Ayuda a controlar las bolas de pelo.',
      variants: { '1 kg': 6400, '3 kg': 17200, '7,5 kg': 38600, '15 kg': 69900 },
    },
    {
      name: 'Yaguareté Gatito',
      pack: ['bag', 'cat'],
      description: 'Croqueta pequeña para gatitos de hasta 12 meses y madres en lactancia.',
      variants: { '1 kg': 7100, '3 kg': 18900, '7,5 kg': 42300 },
    },
    {
      name: 'Yaguareté Gato Castrado',
      pack: ['bag', 'cat'],
      description: 'Energía moderada y minerales equilibrados para gatos castrados.',
      variants: { '1 kg': 6900, '3 kg': 18400, '7,5 kg': 41200 },
    },
  ],
  Calafate: [
    {
      name: 'Calafate Urinario Gato',
      pack: ['bag', 'cat'],
      description: 'Dieta veterinaria que regula el pH de la orina.',
      variants: { '1,5 kg': 15800, '3 kg': 28900, '7,5 kg': 63500 },
    },
    {
      name: 'Calafate Renal Perro',
      pack: ['bag', 'dog'],
      description: 'Dieta veterinaria baja en fósforo para el cuidado de la función renal.',
      variants: { '2 kg': 17400, '10 kg': 71900 },
    },
    {
      name: 'Calafate Gastrointestinal Perro',
      pack: ['bag', 'dog'],
      description: 'Dieta veterinaria de alta digestibilidad, con prebióticos.',
      variants: { '2 kg': 16900, '10 kg': 69400 },
    },
    {
      name: 'Calafate Hipoalergénico Perro',
      pack: ['bag', 'dog'],
      description: 'Proteína hidrolizada para perros con intolerancias alimentarias.',
      variants: { '2 kg': 19800, '10 kg': 82600 },
    },
  ],
  'VITAL CAN': [
    {
      name: 'Vital Can Perro',
      pack: ['bag', 'dog'],
      description: 'Alimento balanceado para perros.',
      variants: { '3 kg': 9400, '20 kg': 47800 },
    },
  ],
};
