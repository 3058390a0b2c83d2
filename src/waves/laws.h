// The laws of water waves that everything else is derived from. Wavenumbers k are in rad/m, frequencies in rad/s.
#pragma once

/// The dispersion relation, with surface tension.
double un_frequency(double k, double depth);

/// Its inverse.
double un_wavenumber(double frequency, double depth);

/// The share of a deep-water wind spectrum that a finite depth leaves (Kitaigorodskii's factor in the TMA spectrum).
double un_depth_limit(double k, double depth);

typedef struct un_wind_sea {
    double height;
    double period;
} un_wind_sea;

/// The significant height and peak period in deep water: JONSWAP's fetch law, capped at the fully developed sea.
un_wind_sea un_fetch_law(double wind_speed, double fetch);

/// The share of the open sea that is white (Monahan).
double un_whitecap_law(double wind_speed);

/// In m/s.
double un_beaufort_speed(double number);
