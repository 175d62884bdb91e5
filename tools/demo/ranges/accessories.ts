import type { RangesByBrand } from './range';

export const ACCESSORIES: RangesByBrand = {
  Carpincho: [
    {
      name: 'Cama Carpincho Redonda',
      pack: ['bed', 'any'],
      description: 'Bordes acolchados, base antideslizante y funda lavable.',
      variants: { '50 cm': 14900, '65 cm': 20900, '80 cm': 28400 },
    },
    {
      name: 'Moisés Carpincho Corderito',
      pack: ['bed', 'any'],
      description: 'Interior de corderito para el invierno, con almohadón reversible.',
      variants: { Chico: 12800, Mediano: 17500, Grande: 23900 },
    },
    {
      name: 'Rascador Carpincho',
      pack: ['scratcher', 'cat'],
      description: 'Poste de sisal natural con plataforma tapizada y pompón.',
      variants: { '45 cm': 13900, '70 cm': 22600, '100 cm': 36900 },
    },
  ],
  Chajá: [
    {
      name: 'Comedero Chajá Acero',
      pack: ['bowl', 'dog'],
      description: 'Acero inoxidable esmaltado, con aro de goma antideslizante.',
      variants: { '250 ml': 2400, '500 ml': 3300, '1 l': 4900, '2 l': 7400 },
    },
    {
      name: 'Comedero Chajá Gatos',
      pack: ['bowl', 'cat'],
      description: 'Bajo y ancho, para que no rocen los bigotes.',
      variants: { '200 ml': 1500, '350 ml': 1950 },
    },
    {
      name: 'Bebedero Chajá Plástico',
      pack: ['bowl', 'any'],
      description: 'Plástico reforzado, apto para lavavajillas.',
      variants: { '500 ml': 1100, '1 l': 1650, '3 l': 3200 },
    },
  ],
  Coatí: [
    {
      name: 'Pelota Coatí Maciza',
      pack: ['ball', 'dog'],
      description: 'Caucho natural de rebote alto. Flota en el agua.',
      variants: { '5 cm': 1350, '7 cm': 2100, '9 cm': 3200 },
    },
    {
      name: 'Hueso Mordillo Coatí',
      pack: ['bone', 'dog'],
      description: 'Goma resistente con relieve que masajea las encías.',
      variants: { Chico: 1900, Mediano: 2900, Grande: 4300 },
    },
    {
      name: 'Pelota Coatí Cascabel',
      pack: ['ball', 'cat'],
      description: 'Liviana y sonora, para gatos de interior.',
      variants: { Roja: 790, Azul: 790, Verde: 790 },
    },
    {
      name: 'Hueso de Nylon Coatí',
      pack: ['bone', 'dog'],
      description: 'Sabor carne, para perros que muerden fuerte.',
      variants: { '12 cm': 3400, '18 cm': 5200 },
    },
  ],
  Guanaco: [
    {
      name: 'Collar Guanaco Nylon',
      pack: ['collar', 'dog'],
      description: 'Cinta regulable con hebilla metálica y chapita.',
      variants: {
        'Rojo S': 2300,
        'Rojo M': 2900,
        'Rojo L': 3600,
        'Azul S': 2300,
        'Azul M': 2900,
        'Azul L': 3600,
      },
    },
    {
      name: 'Collar Guanaco Cuero',
      pack: ['collar', 'dog'],
      description: 'Cuero vacuno cosido a mano, con herrajes de bronce.',
      variants: { '35 cm': 6400, '45 cm': 7900, '55 cm': 9500, '65 cm': 11200 },
    },
    {
      name: 'Collar Guanaco Gato',
      pack: ['collar', 'cat'],
      description: 'Con cierre de seguridad que se abre ante un tirón.',
      variants: { Rojo: 1650, Verde: 1650, Violeta: 1650 },
    },
    {
      name: 'Correa Guanaco',
      pack: ['leash', 'dog'],
      description: 'Soga trenzada con mosquetón giratorio y manija acolchada.',
      variants: { '1,2 m': 4400, '2 m': 5900, '5 m': 9800 },
    },
    {
      name: 'Correa Guanaco Cuero',
      pack: ['leash', 'dog'],
      description: 'Cuero trenzado a mano, con mosquetón de bronce.',
      variants: { '1 m': 9900, '1,5 m': 12900 },
    },
  ],
  Mara: [
    {
      name: 'Transportadora Mara',
      pack: ['carrier', 'any'],
      description: 'Plástico rígido con puerta de metal y ventilación lateral.',
      variants: { Chica: 19900, Mediana: 28900, Grande: 44500 },
    },
    {
      name: 'Cardina Mara',
      pack: ['brush', 'any'],
      description: 'Púas finas con puntas protegidas, para desenredar sin lastimar.',
      variants: { Chica: 2700, Mediana: 3500, Grande: 4400 },
    },
    {
      name: 'Cepillo Mara Deslanador',
      pack: ['brush', 'dog'],
      description: 'Retira el pelo muerto en época de muda.',
      variants: { 'Pelo Corto': 6900, 'Pelo Largo': 7600 },
    },
  ],
};
