plan-free = Plan: liberar { $card } ({ $step }/{ $steps }).
plan-send-up = Plan: subir { $card } ({ $step }/{ $steps }).
plan-play-reserve = Plan: jugar { $card } ({ $step }/{ $steps }).
plan-space-for = Plan: un hueco para { $card } ({ $step }/{ $steps }).
plan-see-stock = Plan: ver el mazo ({ $step }/{ $steps }).

hint-draw = Roba.
hint-turn-over = Da la vuelta al descarte.
hint-draw-to = Roba hasta { $card }.
hint-draw-to-next-pass = Roba hasta { $card }, en la próxima vuelta.
hint-send-up = Sube { $card }.
hint-park = Deja { $card } un rato en su fundación.
hint-build = { $card } sobre { $parent }.
hint-build-run = { $card }, con su escalera, sobre { $parent }.
hint-build-across = Pasa { $card } a { $parent }.
hint-build-back = Baja { $card } sobre { $parent }.
hint-fill = { $card } al hueco.
hint-fill-run = { $card }, con su escalera, al hueco.
hint-fill-back = Baja { $card } al hueco.

why-frees = Eso libera { $card }.
why-frees-next-back = Hace falta la carta de debajo.
why-opens = Eso destapa { $parent } para { $child }.
why-parents = Será un apoyo para { $child }.
why-makes-space = Eso abre un hueco para { $card }.
why-lets-up = Eso abre paso a { $card }.
why-brings-round = Luego saldrá { $card }.
why-shifts = Eso corre los grupos hacia { $card }.
why-prepares = Eso prepara una carta desconocida.
why-turns-reserve = La reserva muestra otra carta.
why-clears-reserve = Eso agota la reserva.
why-refills = { $card } llena el hueco.
why-fetches-up = Esa carta sube.
why-fetches-on = Irá sobre { $parent }.
why-fetches-to-space = Irá al hueco.
why-fetches-unseen = Viene una carta jugable.
why-looks-free = Dar una vuelta no cuesta nada.
why-looks = Así verás más del mazo.
why-finishes = Desde aquí, todo sube.
why-uncovers = Eso destapa { $card }.
why-empties = Eso abre un hueco.
why-regroups = Saldrán cartas nuevas.

not-needed-as-parent = No subas { $card }: { $child } va encima.
not-parent-needed = No { $card } sobre { $parent }: es para { $rival }.
not-space-needed = No { $card } al hueco: es para { $rival }.
not-buries = No { $card } sobre { $parent }: antes va { $parent }.
not-loses-draw = Deja { $card }, o no saldrá { $wanted }.
not-costs-draws = Deja { $card }: robarás menos.
not-wanted-up = Deja { $card }: luego sube directamente.
not-wanted-on = Deja { $card }: luego va sobre { $parent }.
not-wanted-in-space = Deja { $card }: luego llena un hueco.
not-loses-up = No subas { $card }: eso pierde.
not-loses-on = No { $card } sobre { $parent }: eso pierde.
not-loses-in-space = No { $card } al hueco: eso pierde.
not-look-first = Mira antes: { $card } seguirá ahí.
not-look-first-waste = Mira antes: { $card } volverá a salir.
not-may-be-parent = Retén { $card }, quizá para { $child }.
not-regroups = Deja { $card }, o cambiarán los grupos.
not-covers = Deja { $card }: taparía { $parent }.
not-needed = Este plan no necesita { $card }.
not-too-soon = { $card } se juega más tarde.

technique-count-parents = Lección: contar apoyos
technique-covering = Lección: tapar una carta
technique-make-space = Lección: abrir un hueco
technique-change-parents = Lección: cambiar de apoyo
technique-move-column = Lección: mover una columna
technique-hold-back = Lección: retener
technique-park = Lección: subir un rato
technique-take-back = Lección: bajar una carta
technique-regroup = Lección: correr los grupos
technique-leave = Lección: dejar una carta

idea-free = Intenta liberar { $card }.
idea-find-parent = Busca un apoyo para { $card }.
idea-make-space = Intenta vaciar una columna.
idea-bring-round = Intenta que salga { $card }.
idea-reserve = La carta de la reserva se puede jugar.
idea-fetch = Una carta del mazo se puede jugar.
idea-look = Mira más cartas del mazo.
idea-stock = Fíjate en el mazo.
idea-finish = Lo difícil ya está hecho: todo puede subir.
idea-up = Una carta puede subir.
idea-back = Una carta puede volver de su fundación.
idea-build = Busca una carta que colocar.

rough-chance-unmeasured = sin medir con estas reglas
rough-chance-none = ninguna
rough-chance-sure = una victoria segura
rough-chance-slight = menos de 1 de cada 20
rough-chance-almost-sure = más de 19 de cada 20
rough-chance-tenths = cerca de { $tenths } de cada 10

purpose-look-free = Recorre el mazo antes de jugar: otra vuelta no cuesta nada.
purpose-look = Se sigue robando, hacia cartas que no has visto.
purpose-uncover = Se juega { $card } para ver qué hay debajo.
purpose-reserve-up = { $card } sube de la reserva a su fundación.
purpose-reserve-on = { $card } va de la reserva sobre { $parent }.
purpose-reserve-to-space = { $card } va de la reserva a la columna vacía.
purpose-refill = Se vacía la columna { $column } para { $card }, de la reserva.
purpose-prospect =
    { $playable ->
        [0] Ninguna de las { $unseen } cartas que pueden salir se podría jugar enseguida.
        [one] Una de las { $unseen } cartas que pueden salir se podría jugar enseguida.
       *[other] { $playable } de las { $unseen } cartas que pueden salir se podrían jugar enseguida.
    }
purpose-won = La partida está ganada.
purpose-win = Se conoce el sitio de cada carta, y esta línea lleva a la victoria.
purpose-lost = Se conoce el sitio de cada carta, y ninguna línea gana.
purpose-undecided = Se conoce el sitio de cada carta, pero la búsqueda no halló a tiempo una victoria ni la prueba de que no la hay.
purpose-stuck = El tutor no halló forma de descubrir otra carta.
purpose-blocked = Ninguna forma de jugar descubre otra carta, así que la partida está perdida.
purpose-salvage = Aún pueden subir más cartas.
purpose-cards = No se ve la victoria, pero así suben más cartas.
purpose-no-more-cards = El tutor no ve forma de subir otra carta.
