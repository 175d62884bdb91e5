import type { RangesByBrand } from './range';

export const TREATS: RangesByBrand = {
  Aguaribay: [
    {
      name: 'Bocaditos Aguaribay Pollo',
      pack: ['pouch', 'dog'],
      description: 'Premios blandos de pollo para adiestramiento. Envase con cierre hermético.',
      variants: { '100 g': 1234 },
    },
    {
      name: 'Croquetas Aguaribay Cordero',
      pack: ['bag', 'dog'],
      description: 'Alimento completo de cordero y arroz para perros de digestión sensible.',
      variants: { '10 kg': 38900 },
    },
    {
      name: 'Estofado Aguaribay Carne',
      pack: ['tin', 'dog'],
      description: 'Trozos de carne vacuna y vegetales cocidos en su salsa.',
      variants: { '340 g': 2480 },
    },
  ],
  Alerce: [
    {
      name: 'Alerce Gato Salmón',
      pack: ['bag', 'cat'],
      description: 'Receta sin granos con salmón patagónico, para un pelo sano y brillante.',
      variants: { '7,5 kg': 46500 },
    },
    {
      name: 'Galletas Alerce Avena',
      pack: ['box', 'dog'],
      description: 'Galletas horneadas de avena y manzana, sin colorantes.',
      variants: { '500 g': 3350 },
    },
    {
      name: 'Mousse Alerce Trucha',
      pack: ['tin', 'cat'],
      description: 'Mousse suave de trucha para gatos exigentes.',
      variants: { '156 g': 1890 },
    },
  ],
  Amancay: [
    {
      name: 'Amancay Conejos',
      pack: ['bag', 'rabbit'],
      description: 'Pellets de alfalfa con fibra larga para conejos y cobayos.',
      variants: { '2 kg': 6150 },
    },
    {
      name: 'Leche Amancay Cachorros',
      pack: ['tub', 'dog'],
      description: 'Sustituto lácteo en polvo para las primeras semanas. Incluye medidor.',
      variants: { '400 g': 12700 },
    },
    {
      name: 'Sobre Amancay Atún',
      pack: ['pouch', 'cat'],
      description: 'Filetes de atún en salsa, en porción individual.',
      variants: { '85 g': 940 },
    },
  ],
  Bandurria: [
    {
      name: 'Aceite de Salmón Bandurria',
      pack: ['bottle', 'any'],
      description: 'Fuente de omega 3 para agregar a la ración diaria.',
      variants: { '250 ml': 8900 },
    },
    {
      name: 'Bandurria Perro Activo',
      pack: ['bag', 'dog'],
      description: 'Con 30% de proteína, para perros de trabajo y de campo.',
      variants: { '20 kg': 52400 },
    },
    {
      name: 'Barritas Dentales Bandurria',
      pack: ['pouch', 'dog'],
      description: 'Barritas masticables que ayudan a reducir el sarro.',
      variants: { '7 unidades': 2650, '28 unidades': 8900 },
    },
    {
      name: 'Orejas de Cerdo Bandurria',
      pack: ['pouch', 'dog'],
      description: 'Snack natural deshidratado, sin conservantes.',
      variants: { '3 unidades': 3100, '10 unidades': 9200 },
    },
  ],
  Ceibo: [
    {
      name: 'Lata Ceibo Perro',
      pack: ['tin', 'dog'],
      description: 'Paté completo para perros adultos, con abre fácil.',
      variants: { 'Carne 340 g': 2150, 'Pollo 340 g': 2090, 'Cordero 340 g': 2390 },
    },
    {
      name: 'Lata Ceibo Gato',
      pack: ['tin', 'cat'],
      description: 'Paté completo con taurina para gatos adultos.',
      variants: { 'Atún 156 g': 1540, 'Pollo 156 g': 1480, 'Salmón 156 g': 1690 },
    },
    {
      name: 'Sobre Ceibo Perro',
      pack: ['pouch', 'dog'],
      description: 'Trocitos en salsa para servir solos o sobre el alimento seco.',
      variants: { 'Carne 100 g': 790, 'Pollo 100 g': 770 },
    },
    {
      name: 'Sobre Ceibo Gato',
      pack: ['pouch', 'cat'],
      description: 'Trocitos en salsa que suman agua a la dieta.',
      variants: { 'Merluza 85 g': 760, 'Pavo 85 g': 780, 'Salmón 85 g': 820 },
    },
  ],
};
