import type { RangesByBrand } from './range';

export const PARASITE_CONTROL: RangesByBrand = {
  Tero: [
    {
      name: 'Pipeta Tero',
      pack: ['pipette', 'dog'],
      description: 'Contra pulgas y garrapatas en perros. Una aplicación protege durante 30 días.',
      variants: { '2-10 kg': 3150, '10-20 kg': 3780, '20-40 kg': 4590, '40-60 kg': 5480 },
    },
    {
      name: 'Pipeta Tero Gatos',
      pack: ['pipette', 'cat'],
      description: 'Contra pulgas en gatos desde las 8 semanas. De aplicación mensual.',
      variants: { 'hasta 4 kg': 2790, '4-8 kg': 3120 },
    },
    {
      name: 'Collar Antipulgas Tero',
      pack: ['box', 'dog'],
      description: 'Hasta cuatro meses de protección. Resistente al agua.',
      variants: { Chico: 7900, Mediano: 8900, Grande: 9900 },
    },
    {
      name: 'Spray Antipulgas Tero',
      pack: ['spray', 'any'],
      description: 'Acción inmediata contra pulgas y garrapatas, para perros y gatos.',
      variants: { '100 ml': 5600, '250 ml': 10900 },
    },
    {
      name: 'Talco Pulguicida Tero',
      pack: ['tub', 'any'],
      description: 'Polvo de uso externo para el animal y su cucha.',
      variants: { '100 g': 2450 },
    },
  ],
  Aconcagua: [
    {
      name: 'Antiparasitario Aconcagua Perros',
      pack: ['box', 'dog'],
      description: 'Comprimidos de amplio espectro contra parásitos internos. Caja de cuatro.',
      variants: { 'hasta 10 kg': 3900, '10-30 kg': 5700, '30-60 kg': 7900 },
    },
    {
      name: 'Antiparasitario Aconcagua Gotas',
      pack: ['vial', 'cat'],
      description: 'Suspensión oral con gotero para gatos y cachorros.',
      variants: { '15 ml': 3300, '30 ml': 5400 },
    },
    {
      name: 'Masticable Aconcagua',
      pack: ['box', 'dog'],
      description: 'Un comprimido saborizado al mes contra pulgas y garrapatas.',
      variants: { '2-5 kg': 10900, '5-10 kg': 12400, '10-25 kg': 14800, '25-50 kg': 17600 },
    },
    {
      name: 'Ivermectina Aconcagua',
      pack: ['vial', 'horse'],
      description: 'Antiparasitario para grandes animales. Venta bajo receta veterinaria.',
      variants: { '50 ml': 5900, '250 ml': 19800, '500 ml': 34500 },
    },
  ],
  Jarilla: [
    {
      name: 'Curabichera Jarilla',
      pack: ['spray', 'horse'],
      description: 'Larvicida y cicatrizante de uso externo para animales de campo.',
      variants: { '250 ml': 4300, '440 ml': 6500 },
    },
    {
      name: 'Repelente de Moscas Jarilla',
      pack: ['spray', 'horse'],
      description: 'Con citronela, para caballos y boxes.',
      variants: { '500 ml': 8700, '1 l': 14900 },
    },
    {
      name: 'Crema Cicatrizante Jarilla',
      pack: ['tub', 'any'],
      description: 'Con caléndula y óxido de zinc, para heridas superficiales.',
      variants: { '50 g': 3600, '100 g': 5900, '250 g': 11800 },
    },
  ],
};
