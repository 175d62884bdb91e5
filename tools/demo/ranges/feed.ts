import type { RangesByBrand } from './range';

export const FEED: RangesByBrand = {
  Pampa: [
    {
      name: 'Pampa Equinos Mantenimiento',
      pack: ['bag', 'horse'],
      description: 'Balanceado en pellets para caballos en descanso o de trabajo liviano.',
      variants: { '25 kg': 16800, '40 kg': 25400 },
    },
    {
      name: 'Pampa Equinos Deporte',
      pack: ['bag', 'horse'],
      description: 'Ración de alta energía para caballos de polo, salto y carrera.',
      variants: { '25 kg': 21500, '40 kg': 32900 },
    },
    {
      name: 'Pampa Potrillos',
      pack: ['bag', 'horse'],
      description: 'Con lisina y minerales para potrillos y yeguas madres.',
      variants: { '25 kg': 22700 },
    },
    {
      name: 'Pampa Gallinas Ponedoras',
      pack: ['bag', 'hen'],
      description: 'Con calcio para una postura pareja y cáscaras firmes.',
      variants: { '10 kg': 6900, '25 kg': 14900 },
    },
    {
      name: 'Pampa Pollitos Iniciador',
      pack: ['bag', 'hen'],
      description: 'Migaja fina para las primeras cuatro semanas.',
      variants: { '10 kg': 7800, '25 kg': 17200 },
    },
    {
      name: 'Pampa Conejos Engorde',
      pack: ['bag', 'rabbit'],
      description: 'Pellets a base de alfalfa para conejos de granja.',
      variants: { '10 kg': 7200, '25 kg': 15600 },
    },
  ],
  Caldén: [
    {
      name: 'Avena Caldén',
      pack: ['bag', 'horse'],
      description: 'Avena entera, limpia y zarandeada.',
      variants: { '25 kg': 11900, '40 kg': 17800 },
    },
    {
      name: 'Maíz Partido Caldén',
      pack: ['bag', 'hen'],
      description: 'Maíz quebrado mediano, sin polvillo, para aves de corral.',
      variants: { '5 kg': 2700, '25 kg': 10400, '40 kg': 15700 },
    },
    {
      name: 'Cubos de Alfalfa Caldén',
      pack: ['bag', 'horse'],
      description: 'Alfalfa deshidratada y prensada, fácil de racionar.',
      variants: { '10 kg': 7400, '25 kg': 16300 },
    },
    {
      name: 'Afrechillo Caldén',
      pack: ['bag', 'horse'],
      description: 'Salvado de trigo para completar raciones.',
      variants: { '10 kg': 3900, '25 kg': 8700 },
    },
  ],
  Cardenal: [
    {
      name: 'Mezcla Canarios Cardenal',
      pack: ['pouch', 'bird'],
      description: 'Alpiste, colza y lino seleccionados para canarios y jilgueros.',
      variants: { '500 g': 1650, '1 kg': 2980, '5 kg': 12900 },
    },
    {
      name: 'Mezcla Loros Cardenal',
      pack: ['pouch', 'bird'],
      description: 'Girasol, maní y frutas secas para loros y cotorras.',
      variants: { '500 g': 1980, '1 kg': 3590, '5 kg': 15400 },
    },
    {
      name: 'Alpiste Cardenal',
      pack: ['bag', 'bird'],
      description: 'Alpiste de doble limpieza, ideal para fraccionar.',
      variants: { '1 kg': 2300, '10 kg': 18900, '25 kg': 43500 },
    },
  ],
  Dorado: [
    {
      name: 'Escamas Dorado Tropicales',
      pack: ['tub', 'fish'],
      description: 'Escamas que realzan el color y no enturbian el agua.',
      variants: { '20 g': 1750, '50 g': 3400, '150 g': 8200 },
    },
    {
      name: 'Gránulos Dorado Agua Fría',
      pack: ['tub', 'fish'],
      description: 'Gránulos flotantes para carassius y carpas.',
      variants: { '40 g': 1900, '100 g': 3850, '500 g': 13900 },
    },
  ],
};
