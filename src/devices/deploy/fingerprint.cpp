#include "devices/deploy/fingerprint.h"

#include <QtEndian>

#include <bit>

namespace slipway {
namespace {

constexpr qsizetype stripe = 32;
constexpr quint64 prime1 = 0x9E3779B185EBCA87;
constexpr quint64 prime2 = 0xC2B2AE3D27D4EB4F;
constexpr quint64 prime3 = 0x165667B19E3779F9;
constexpr quint64 prime4 = 0x85EBCA77C2B2AE63;
constexpr quint64 prime5 = 0x27D4EB2F165667C5;

quint64 mixLane(quint64 lane, quint64 word)
{
    return std::rotl(lane + word * prime2, 31) * prime1;
}

} // namespace

Fingerprint::Fingerprint() : m_lanes{prime1 + prime2, prime2, 0, 0 - prime1} {}

void Fingerprint::add(QByteArrayView piece)
{
    m_size += piece.size();
    if (!m_rest.isEmpty()) {
        const qsizetype lacking = std::min(stripe - m_rest.size(), piece.size());
        m_rest += piece.first(lacking);
        piece = piece.sliced(lacking);
        if (m_rest.size() == stripe)
            addStripes(std::exchange(m_rest, {}));
    }
    addStripes(piece.chopped(piece.size() % stripe));
    m_rest += piece.last(piece.size() % stripe);
}

void Fingerprint::addStripes(QByteArrayView stripes)
{
    auto [a, b, c, d] = m_lanes;
    for (const char *at = stripes.begin(); at != stripes.end(); at += stripe) {
        a = mixLane(a, qFromLittleEndian<quint64>(at));
        b = mixLane(b, qFromLittleEndian<quint64>(at + 8));
        c = mixLane(c, qFromLittleEndian<quint64>(at + 16));
        d = mixLane(d, qFromLittleEndian<quint64>(at + 24));
    }
    m_lanes = {a, b, c, d};
}

quint64 Fingerprint::result() const
{
    quint64 hash = prime5;
    if (m_size >= stripe) {
        const auto [a, b, c, d] = m_lanes;
        hash = std::rotl(a, 1) + std::rotl(b, 7) + std::rotl(c, 12) + std::rotl(d, 18);
        for (const quint64 lane : m_lanes)
            hash = (hash ^ mixLane(0, lane)) * prime1 + prime4;
    }
    hash += m_size;

    QByteArrayView rest = m_rest;
    for (; rest.size() >= 8; rest = rest.sliced(8))
        hash = std::rotl(hash ^ mixLane(0, qFromLittleEndian<quint64>(rest.data())), 27) * prime1
               + prime4;
    for (; rest.size() >= 4; rest = rest.sliced(4))
        hash = std::rotl(hash ^ (qFromLittleEndian<quint32>(rest.data()) * prime1), 23) * prime2
               + prime3;
    for (const char byte : rest)
        hash = std::rotl(hash ^ (static_cast<uchar>(byte) * prime5), 11) * prime1;

    hash = (hash ^ (hash >> 33)) * prime2;
    hash = (hash ^ (hash >> 29)) * prime3;
    return hash ^ (hash >> 32);
}

} // namespace slipway
