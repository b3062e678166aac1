package dev.mancala.rules.games;

import dev.mancala.rules.Variant;
import java.util.List;

/** The variants that come with the library, in the order in which they are listed. Nothing else goes by that order. */
public final class Family {
    public static final List<Variant> VARIANTS = List.of(
            Kalah.VARIANT,
            American.VARIANT,
            Wari.VARIANT,
            Oware.VARIANT,
            NamNam.VARIANT,
            Ayoayo.VARIANT,
            Endodoi.VARIANT,
            Gabata.VARIANT,
            Hus.VARIANT,
            Omweso.VARIANT,
            BaoKujifunza.VARIANT,
            Bao.VARIANT,
            Sungka.VARIANT,
            Congkak.VARIANT,
            Pallanguzhi.VARIANT,
            LabAkila.VARIANT,
            ToguzKumalak.VARIANT,
            Mangala.VARIANT,
            Bohnenspiel.VARIANT,
            Avalanche.VARIANT,
            Pic.VARIANT,
            Kpo.VARIANT);

    private Family() {}
}
