review-won-plainly = Has ganado, y el tutor no encuentra ningún error.
review-won =
    { $count ->
        [0] Has ganado.
        [one] Has ganado. La partida tuvo un momento decisivo, y elegiste bien.
       *[other] Has ganado. Estos son { $count } momentos decisivos en los que elegiste bien.
    }
review-risks =
    { $mistakes ->
        [one] Por las cartas que habías visto, una jugada fue un riesgo innecesario.
       *[other] Por las cartas que habías visto, { $mistakes } jugadas fueron riesgos innecesarios.
    }
review-still-winnable = Esta partida aún se puede ganar.
review-never-winnable = Este reparto nunca tuvo solución.
review-bad-luck =
    { $mistakes ->
        [0] Fue mala suerte, y jugaste bien. La jugada { $number } perdió la partida, pero era buena por las cartas vistas.
       *[other] Fue mala suerte. La jugada { $number } perdió la partida, pero era buena por las cartas vistas. En otros momentos había algo mejor.
    }
review-lost-between = Una de las jugadas { $first } a { $last } perdió la partida. El solucionador no sabe cuál.
review-lost-by = En la jugada { $last } la partida ya estaba perdida. El solucionador no sabe si alguna vez tuvo solución.
review-undecided = El solucionador no sabe si esta partida aún se puede ganar.
review-not-peeked =
    { $mistakes ->
        [0] Por las cartas que has visto, el tutor no encuentra ningún error.
        [one] Por las cartas que has visto, el tutor encuentra un error.
       *[other] Por las cartas que has visto, el tutor encuentra { $mistakes } errores.
    }

point-lost = La jugada { $number } perdió la partida.
point-lost-unluckily = Visto después, la jugada { $number } perdía.
point-mistake =
    { $came_off ->
        [yes] La jugada { $number } fue un riesgo: bajó tus opciones del { $before } % al { $after } %.
       *[no] Por las cartas vistas, la jugada { $number } bajó tus opciones del { $before } % al { $after } %.
    }
point-mistake-unmeasured =
    { $came_off ->
        [yes] La jugada { $number } fue un riesgo: bajó tus opciones.
       *[no] Por las cartas vistas, la jugada { $number } bajó tus opciones.
    }
point-reserve-luck =
    { $is_good ->
        [yes] Buena suerte: la jugada { $number } descubrió { $card }, y tus opciones subieron del { $before } % al { $after } %.
       *[no] Mala suerte: la jugada { $number } descubrió { $card }, y tus opciones bajaron del { $before } % al { $after } %.
    }
point-stock-luck =
    { $is_good ->
        [yes] Buena suerte: lo que mostró el mazo hasta la jugada { $number } subió tus opciones del { $before } % al { $after } %.
       *[no] Mala suerte: lo que mostró el mazo hasta la jugada { $number } bajó tus opciones del { $before } % al { $after } %.
    }
point-escape =
    { $is_only_move ->
        [yes] Solo la jugada { $number } mantenía la victoria, y la encontraste.
       *[no] La jugada { $number } evitó una trampa.
    }

trap-takes-parent = { $card } sobre { $parent } perdería: { $rival } necesita ese apoyo.
trap-takes-parent-from-hidden = { $card } sobre { $parent } perdería: una carta oculta necesita ese apoyo.
trap-sends-up-parent-of-hidden = Subir { $card } perdería: una carta oculta necesita ese apoyo.
trap-takes-space = { $card } en el hueco perdería: { $rival } necesita ese hueco.
trap-covers = { $card } sobre { $covered } perdería: antes hay que jugar { $covered }.
trap-sends-up-parent = Subir { $card } perdería: { $child } necesita ese apoyo.
trap-joins = { $card } sobre { $parent } perdería: con cartas encima ya no podría moverse.
trap-regroups = Tomar { $card } perdería: { $wanted } no saldría a tiempo.
trap-on = { $card } sobre { $parent } perdería.
trap-in-space = { $card } en el hueco perdería.
trap-up = Subir { $card } perdería.

accuracy-meaning =
    Precisión { $percent } %: { $mistakes ->
        [0] ningún error
        [one] 1 error
       *[other] { $mistakes } errores
    } en { $moves ->
        [one] 1 jugada hecha
       *[other] { $moves } jugadas hechas
    } con la victoria al alcance, sin contar los robos correctos. Un error tira la partida, o buena parte de tus opciones.
