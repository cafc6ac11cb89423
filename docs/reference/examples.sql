-- Example queries for the schema `reporting`. The tests run each of them.

-- Occupancy and rent by property
select p.property_name,
       sum(r.is_available::int) as rooms,
       sum(r.is_let::int) as let,
       round(100.0 * sum(r.is_let::int) / sum(r.is_available::int)) as percent,
       coalesce(sum(r.monthly_rent), 0) as monthly_rent
from reporting.rooms_on(current_date) as r
join reporting.properties as p on p.id = r.property_id
group by p.id, p.property_name
having bool_or(r.is_available)
order by p.property_name;

-- Rent agreed against rent owed to landlords
select p.property_name,
       coalesce(sum(t.monthly_rent), 0) as from_tenants,
       l.monthly_rent as to_landlord,
       coalesce(sum(t.monthly_rent), 0) - l.monthly_rent as spread
from reporting.properties as p
join reporting.property_leases as l on l.property_id = p.id and l.status = 'active'
left join reporting.tenancies as t on t.property_id = p.id and t.status = 'active'
group by p.id, p.property_name, l.monthly_rent
order by spread;

-- Tenancies that end within 60 days
select t.end_date, p.property_name, r.room_number, c.name, c.personal_email
from reporting.tenancies as t
join reporting.rooms as r on r.id = t.room_id
join reporting.properties as p on p.id = t.property_id
join reporting.contacts as c on c.id = t.main_tenant_id
where t.status = 'active' and t.end_date <= current_date + 60
order by t.end_date;

-- Rooms let over the next 90 days
select current_date + ahead as day, sum(r.is_let::int) as let, sum(r.is_available::int) as rooms
from generate_series(0, 90, 30) as ahead, reporting.rooms_on(current_date + ahead) as r
group by ahead
order by ahead;

-- Passes that expire before the tenant leaves
select c.name, c.visa_expiry_date, link.stay_end_date
from reporting.tenancy_tenants as link
join reporting.contacts as c on c.id = link.tenant_id
where link.stay_status in ('active', 'upcoming')
  and c.visa_expiry_date < coalesce(link.stay_end_date, 'infinity')
order by c.visa_expiry_date;

-- Agreements that wait for a signature
select d.display_id, d.document_type, p.property_name, c.name as landlord
from reporting.documents as d
join reporting.properties as p on p.id = d.entity_id
join reporting.property_landlords as link on link.property_id = p.id and link.main_landlord
join reporting.contacts as c on c.id = link.landlord_id
where d.signing_status in ('draft', 'pending_signature')
order by d.system_created_at;

-- Income, costs and margin by month
select j.month, p.property_name,
       coalesce(-sum(j.amount) filter (where j.account_type = 'income'), 0) as income,
       coalesce(sum(j.amount) filter (where j.account_type = 'cost'), 0) as costs,
       -sum(j.amount) as margin
from reporting.journal as j
join reporting.properties as p on p.id = j.property_id
where j.account_type in ('income', 'cost')
group by j.month, p.id, p.property_name
order by j.month, p.property_name;

-- Overdue invoices against the deposit held
select c.name, t.payment_reference, min(i.due_date) as since,
       sum(i.outstanding) as overdue, t.deposit_held
from reporting.invoices as i
join reporting.tenancies as t on t.id = i.tenancy_id
join reporting.contacts as c on c.id = t.main_tenant_id
where i.status = 'overdue'
group by t.id, c.name, t.payment_reference, t.deposit_held
order by overdue desc;
