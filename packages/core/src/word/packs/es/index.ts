import { pack, type WordPack } from '../pack.ts';

/** Familiar Spanish words, each in one pack only. */
export const wordPacks: readonly WordPack[] = [
  pack(
    'animals',
    'Animales',
    `elefante jirafa cebra tigre león mono conejo canguro leopardo gorila camello ardilla erizo
    nutria castor lobo ciervo ratón burro caballo oveja cabra vaca perro gato cocodrilo tortuga
    lagarto rana serpiente jabalí murciélago hipopótamo lince`,
  ),
  pack(
    'birds',
    'Aves',
    `gorrión águila halcón loro pingüino avestruz flamenco paloma cisne ganso pato gallina gallo
    pavo pelícano gaviota garza cigüeña cuervo urraca mirlo colibrí ruiseñor golondrina canario
    tucán buitre búho lechuza cóndor perdiz jilguero`,
  ),
  pack(
    'sea',
    'El mar',
    `ballena delfín tiburón pulpo medusa langosta cangrejo ostra mejillón calamar foca salmón
    atún sardina merluza gamba coral arrecife alga perla marea playa arena faro ancla marinero
    sirena océano costa puerto orilla bahía`,
  ),
  pack(
    'fruit-and-vegetables',
    'Frutas y verduras',
    `manzana plátano sandía piña mango naranja limón cereza pera ciruela fresa frambuesa coco
    melón mandarina granada aguacate aceituna tomate patata zanahoria cebolla lechuga espinaca
    coliflor apio pepino calabaza rábano alcachofa pimiento berenjena higo maíz`,
  ),
  pack(
    'food-and-drink',
    'Comida y bebida',
    `queso arroz sopa ensalada tortilla paella gazpacho churro galleta pastel flan chocolate miel
    azúcar tostada empanada croqueta jamón aceite vinagre canela vainilla café leche limonada
    mermelada caramelo almendra turrón helado lenteja garbanzo harina bizcocho`,
  ),
  pack(
    'home',
    'En casa',
    `cocina dormitorio baño sótano ventana puerta techo chimenea tejado escalera alfombra cortina
    cojín almohada manta colchón armario cajón mesa silla sofá lámpara espejo reloj horno nevera
    sartén plato cuchara tenedor toalla jabón escoba balcón`,
  ),
  pack(
    'garden',
    'En el jardín',
    `rosa tulipán margarita girasol clavel orquídea amapola jazmín violeta geranio trébol helecho
    musgo sauce roble pino bellota pétalo hoja raíz semilla césped fuente maceta regadera
    manguera mariposa oruga araña caracol abeja hormiga`,
  ),
  pack(
    'weather',
    'El tiempo y las estaciones',
    `lluvia nieve granizo escarcha niebla nube trueno relámpago tormenta brisa viento huracán
    tornado llovizna charco sequía clima temperatura termómetro primavera verano otoño invierno
    calor frío hielo rocío chubasco amanecer paraguas`,
  ),
  pack(
    'landscapes',
    'Paisajes',
    `montaña valle lago bosque desierto isla volcán cañón cascada glaciar pradera selva cueva
    acantilado colina arroyo pantano meseta oasis duna península cumbre roca campo viñedo
    llanura sendero cordillera manantial horizonte`,
  ),
  pack(
    'music',
    'Música',
    `piano guitarra violín trompeta flauta clarinete tambor arpa acordeón armónica pandereta
    castañuela gaita órgano melodía ritmo coro orquesta concierto ópera canción himno cantante
    micrófono tango bolero baile partitura maraca estribillo`,
  ),
  pack(
    'sports',
    'Deportes y juegos',
    `fútbol tenis baloncesto natación remo esquí ciclismo gimnasia atletismo carrera ajedrez
    dominó canica rompecabezas crucigrama escondite columpio cometa estadio árbitro silbato
    trofeo medalla campeón portero equipo pelota raqueta muñeca patín`,
  ),
  pack(
    'travel',
    'De viaje',
    `bicicleta tren tranvía taxi camión tractor coche helicóptero avión barco canoa velero
    submarino vagón aeropuerto estación andén puente túnel carretera billete pasaporte equipaje
    maleta mochila brújula mapa turista hotel semáforo`,
  ),
  pack(
    'jobs',
    'Oficios',
    `maestro médico enfermera dentista granjero panadero carnicero cocinera camarero piloto
    carpintero electricista mecánico ingeniero arquitecto escritora actor periodista abogada
    juez bombero jardinero sastre peluquero albañil pintor pastor cartero pescador veterinario`,
  ),
  pack(
    'clothes',
    'Ropa y complementos',
    `camisa pantalón falda vestido blusa chaqueta abrigo chaleco bufanda guante calcetín zapato
    bota sandalia zapatilla casco boina sombrero cinturón botón bolsillo manga delantal uniforme
    disfraz poncho collar pulsera pañuelo corbata pijama abanico`,
  ),
  pack(
    'school',
    'En la escuela',
    `lápiz regla goma cuaderno libro diccionario pupitre tiza pizarra aula recreo biblioteca
    lección pregunta respuesta alfabeto palabra cuento historia geografía ciencia número
    triángulo círculo calculadora compás papel carpeta examen estuche`,
  ),
];
